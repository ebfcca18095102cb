me-deletion-noted = Je garde une empreinte de ton identifiant, pour qu’aucune sauvegarde ne te fasse revenir.
me-export-goes-on = Voici une partie de tes données. Un autre fichier suit.
error-still-erasing = Tes données sont encore en cours de suppression. Tu pourras rejouer dans quelques minutes.
error-void-while-erasing = Les données de quelqu’un sont en cours de suppression. Réessaie dans quelques minutes.
ending-restored = Cette partie a été fermée lors de la restauration d’une sauvegarde.
button-privacy = Infos
