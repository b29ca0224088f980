channels:
  - conda-forge
dependencies:
  - python =3.11
  - chardet >=7.4
  - filelock
  - gensim >=4.4
  - huggingface_hub >=1.32
  - jinja2
  - matplotlib-base
  - numpy >=2
  - openpyxl
  - pandas
  - pooch
  - protobuf
  - pyarrow
  - pydantic >=2.9
  - pytorch >=2.13
  - pyyaml
  - safetensors
  - scikit-learn
  - scipy
  - sentencepiece
  - transformers >=5
  - pip
  # conda-forge lacks concept-erasure and pymorphy3, and its sentence-transformers holds transformers below 5.
  - pip:
      - concept-erasure>=0.2.4
      - pymorphy3
      - sentence-transformers>=6
