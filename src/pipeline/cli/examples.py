"""The examples at the end of each command's --help."""

EXAMPLES = {
    "inspect": ["comments.csv", "comments.csv --text body --label verdict --map hate=1 --map normal=0"],
    "train": ["comments.csv --out fair", "comments.csv --identities all --precision 0.9 --out fair"],
    "audit": [
        "scored.csv --score p --threshold 0.7 --out audit",
        "comments.csv --model fair/model --identities all --out audit",
        "scored.csv --score new --against old --out check --gate",
    ],
    "repair": ["scored.csv --score p --threshold 0.7 --out repair"],
    "predict": ["fair/model new.csv --id post_id --out scores.csv", "repair/model scored.csv --score p"],
    "export": ["fair/model --format onnx --int8 --out fair-onnx"],
    "debias": [
        "vectors.bin fair.bin --identities gender,race",
        "sentence-transformers/all-MiniLM-L6-v2 fair-encoder --method leace",
    ],
    "init": ["comments.csv --out mine.yaml"],
    "run": ["", "--configfile mine.yaml", "toxicity --configfile mine.yaml --cores 4"],
}


def examples_of(command: str) -> str:
    lines = (f"  evenhand {command} {arguments}".rstrip() for arguments in EXAMPLES[command])
    # Click keeps the line breaks of a paragraph that begins with a backspace.
    return "\n".join(["\b", "Examples:", *lines])
