me-deletion-noted = Guardo um hash do seu id, para que nenhum backup traga você de volta.
me-export-goes-on = Esta é uma parte dos seus dados. Outro arquivo vem a seguir.
error-still-erasing = Seus dados ainda estão sendo apagados. Você poderá jogar de novo em alguns minutos.
error-void-while-erasing = Os dados de alguém estão sendo apagados agora. Tente de novo em alguns minutos.
ending-restored = Esta partida foi encerrada quando um backup foi restaurado.
button-privacy = Info
