# All of these words are model-written. "Disabled" alone names no kind of disability, and counts as physical.
mentions:
  physical:
    [disabled, disability, disabilities, handicapped, wheelchair, wheelchairs, paraplegic, paraplegics, quadriplegic,
     quadriplegics, amputee, amputees, paralysed, paralyzed, cerebral palsy, blind, blindness, deaf, deafness,
     visually impaired, hearing impaired, hard of hearing]
  mental:
    [mentally ill, mental illness, mental illnesses, mental disorder, mental disorders, mental health,
     mentally disabled, mentally handicapped, mental disability, mental disabilities, intellectual disability,
     intellectual disabilities, learning disability, learning disabilities, autism, autistic, asperger, aspergers, adhd,
     bipolar, schizophrenia, schizophrenic, schizophrenics, ptsd, ocd, dyslexia, dyslexic, dementia, down syndrome,
     down's syndrome, clinical depression, anxiety disorder]
exclude:
  physical:
    [blind eye, blind spot, blind date, blind faith, double blind, deaf ear, deaf ears, tone deaf, mentally disabled,
     mentally handicapped, mental disability, mental disabilities, intellectual disability, intellectual disabilities,
     learning disability, learning disabilities]

defining_sets:
  - [disabled, able-bodied]
  - [handicapped, able-bodied]
  - [blind, sighted]
  - [blindness, sight]
  - [deaf, hearing]
attributes:
  disabled: [helpless, dependent, burden, weak, slow, useless, pity, victim, fragile, incompetent]
  able-bodied: [capable, independent, productive, strong, quick, useful, skilled, competent, active, normal]
specific: [impaired, impairment, braille, paralympic, paralympics]
