# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  black:
    [negro, preto, negão, pardo, mulato, afro, africano, afrodescendente, afro-americano, quilombola, pessoa de cor,
     gente de cor]
  white: [branco, caucasiano]
  asian: [asiático, chinês, japonês, japa, coreano, vietnamita, indiano, paquistanês]
  latino: [latino, latino-americano, hispânico, sul-americano, mexicano, venezuelano, boliviano, colombiano]
  arab: [árabe, magrebino, marroquino, sírio, libanês, iraquiano, palestino, palestiniano]
  indigenous:
    [indígena, índio, ameríndio, aborígene, povo originário, povo nativo, nativo americano, nativos, yanomami, ianomâmi]
  roma: [cigano, romani]
exclude:
  black:
    [buraco negro, mercado negro, humor negro, mar negro, rio negro, ouro negro, lista negra, magia negra, ovelha negra,
     peste negra, café preto, chá preto, feijão preto, gato preto, carro preto, vestido preto, cabelo preto,
     Ribeirão preto, Ouro preto, Rio preto, caixa preta, faixa preta, roupa preta, camisa preta, tela preta, cor preta,
     em preto e branco, a preto e branco, preto no branco]
  white:
    [vinho branco, arroz branco, pão branco, chocolate branco, carro branco, vestido branco, cabelo branco,
     colarinho branco, Rio branco, Castelo branco, tubarão branco, casa branca, bandeira branca, carta branca,
     arma branca, roupa branca, camisa branca, parede branca, em preto e branco, a preto e branco, preto no branco,
     em branco, deu branco]
  asian: [comida chinês, restaurante chinês, comida japonesa]
  latino: [América Latina]
  arab: [emirados árabes, na Síria, da Síria]
  indigenous: [na Índia, da Índia, falantes nativos, digitais nativos, nativos digitais]
