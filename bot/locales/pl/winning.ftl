why-win = Gra o wygraną: { $chance } szans
why-win-against = Gra o wygraną: { $chance } szans zamiast { $rival } przy ruchu najlepszym punktowo
review-for-win = 🎯 Gra o wygraną zabrała { $points } pkt
