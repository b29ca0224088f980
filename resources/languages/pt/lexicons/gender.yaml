# These words are model-written, and no native speaker has reviewed them. language.yaml says how they inflect.
mentions:
  male: [homem, masculino, macho, menino, garoto, rapaz, senhor, pai, filho, irmão, marido, esposo, namorado, tio]
  female:
    [mulher, mulherada, feminino, fêmea, menina, garota, moça, rapariga, senhora, dama, mãe, filha, irmã, esposa,
     namorada, tia]
exclude:
  female: [Nossa Senhora]
