error-no-picture = Não foi possível desenhar a imagem agora. Toque em { button-share } de novo daqui a pouco.
