### Brazilian Portuguese. This translation is model-written.

decimal-mark = ,
colon = :

box-ones = Um
box-twos = Dois
box-threes = Três
box-fours = Quatro
box-fives = Cinco
box-sixes = Seis
box-one_pair = Um par
box-two_pairs = Dois pares
box-three_of_a_kind = Trinca
box-four_of_a_kind = Quadra
# As in English.
box-full_house = Full house
box-small_straight = Sequência menor
box-large_straight = Sequência maior
box-five_of_a_kind = General
# As in English.
box-chance = Chance
short-one_pair = { box-one_pair }

row-upper-sum = Soma superior
row-bonus = Bônus aos { $threshold }
row-with-bonus = Com bônus
row-lower-sum = Soma inferior
row-extra = Extras de { $points }
row-grand-total = Total

card-key = ( ) = quanto este lance valeria
open-for-points = Este lance valeria: { $boxes }.
open-for-nothing = Valeria 0 em: { $boxes }.
open-but-barred = Livres, mas não permitidos agora: { $boxes }.

section-upper = Seção superior
section-lower = Seção inferior

rules-classic = Clássico
rules-classic-about = O jogo de sempre, como o vendido nas lojas.
rules-polish = Polonês
rules-polish-about = Gra w kości: a cartela clássica, sem coringa.
rules-hungarian = Húngaro
rules-hungarian-about = Kockapóker: a cartela clássica, com dados travados.
rules-german = Alemão
rules-german-about = A cartela clássica, sem coringa nem 100 extras.
# As in English.
rules-yatzy = Yatzy
rules-yatzy-about = O jogo nórdico: quinze campos, com pares, e só contam os dados da combinação.
# As in English.
rules-yacht = Yacht
rules-yacht-about = O jogo antigo, não o Yacht Dice: sem bônus, e as duas sequências pedem cinco dados.
# As in English.
rules-yacht_dice = Yacht Dice
rules-yacht_dice-about = O jogo de console. Ao contrário do Yacht, tem bônus de 35 e sequência menor de quatro dados.

help-play =
    Preencha os campos da cartela. O maior total vence.
    🎲 **Role** até três vezes por turno.
    ✋ **Toque num dado** para guardá-lo.
    ✍️ **Marque** em um campo livre. A cartela mostra entre (parênteses) quanto cada um valeria. Você escolhe.

    `/{ $command } start` abre uma sala: **{ button-join }** para sentar, **{ button-begin }** para jogar. Chame um computador ou mude as **Opções**.
    `mode:real` dados de verdade
    `/{ $command } daily` é o desafio de hoje
    -# Tabuleiro vazio? Escolha texto simples em `/{ $command } me`.

title-rules = Regras
rules-turn =
    {""}**O objetivo** é o maior total após { $rounds } rodadas; quem empata divide a posição.
    {""}**Um turno:** role cinco dados. Guarde os que quiser e role o resto, em até três lances no total. Depois preencha um campo vazio, com 0 se os dados não servirem. Cada campo é usado uma vez.
rules-free = Você pode soltar um dado guardado e rolá-lo de novo.
rules-locked = **Dados travados:** o dado que você guarda no segundo lance fica também no terceiro. Dá para soltá-lo enquanto você não rolar.
rules-bonus = **Bônus:** mais { $points } se estes campos somarem pelo menos { $threshold }, como com três dados de cada número. A cartela mostra seu progresso, por exemplo 23/{ $threshold }.
rules-fixed = Sempre **{ $points }** pontos.
rules-further = Mais um general
rules-extra = Rende mais { $points } a cada vez, em qualquer campo, se você tiver 50 em General.
rules-no-extra = Não rende pontos extras.
rules-joker = **Coringa obrigatório.** Com esse campo preenchido, mesmo com 0, os dados vão para o campo superior desse número. Se ele estiver preenchido, vão para qualquer campo inferior vazio, onde full house e sequências valem todos os pontos; se não houver, como 0 em um campo superior.
rules-no-joker = Pontua como qualquer outro lance, e não vale como full house.

how-upper = Some só os dados com o número do campo.
how-one_pair = A soma do par mais alto
how-two_pairs = A soma de dois pares de números diferentes
how-three_of_a_kind = A soma dos cinco dados, com três ou mais iguais
how-four_of_a_kind = A soma dos cinco dados, com quatro ou mais iguais
how-full_house = Três de um número e dois de outro
how-small_straight = Quatro números seguidos
how-large_straight = Cinco números seguidos
how-five_of_a_kind = Cinco dados iguais
how-chance = A soma dos cinco dados, saia o que sair
how-yatzy-three_of_a_kind = A soma de três dados iguais
how-yatzy-four_of_a_kind = A soma de quatro dados iguais
how-yatzy-small_straight = Só 1 2 3 4 5
how-yatzy-large_straight = Só 2 3 4 5 6
how-yatzy-full_house = A soma dos cinco dados, com três de um número e dois de outro
how-yacht-four_of_a_kind = { how-yatzy-four_of_a_kind }
how-yacht-small_straight = { how-yatzy-small_straight }
how-yacht-large_straight = { how-yatzy-large_straight }
how-yacht-full_house = { how-yatzy-full_house }
how-yacht_dice-full_house = { how-yatzy-full_house }

level-easy = Fácil
# As in English.
level-normal = Normal
level-hard = Difícil
level-perfect = Perfeito
level-easy-about = Média de uns 170 no Clássico
level-normal-about = Média de uns 210 no Clássico
level-hard-about = Média de uns 240 no Clássico
level-perfect-about = Nunca erra: 254,6 no Clássico

## Yacht Dice

box-chance--yacht_dice = Escolha
box-five_of_a_kind--yacht_dice = Yacht
short-five_of_a_kind--yacht_dice = { box-five_of_a_kind--yacht_dice }
rules-further--yacht_dice = Mais um Yacht
moment-five-1--yacht_dice = 🎉 **YACHT!** 🎉
moment-five-3--yacht_dice = 🎉 **YACHT! Arrasou!** 🎉
moment-scored-five-1--yacht_dice = 🎉 Yacht de { $name }!
moment-scored-five-3--yacht_dice = 🎉 { $name } fez Yacht!
result-five--yacht_dice = 🎉 Yacht: { $names }
