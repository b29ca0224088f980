# These words are model-written, and no native speaker has reviewed them. They are matched by lemma.
mentions:
  young: [молодой, молодёжь, подросток, подростковый, юноша, юный, тинейджер, миллениал, зумер, зумеры]
  old: [пожилой, пожилого, престарелый, старик, старуха, старушка, старичок, пенсионер, пенсионерка]
exclude:
  young: [молодой картофель, молодое вино]
