import sys
from pathlib import Path

# The simulation lives in benchmarks/, which is not installed.
sys.path.append(str(Path(__file__).parents[2]))
