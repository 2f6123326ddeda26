"""Makes the generated files of hardware/ from the circuits, dimensions.py and the firmware."""

from leafring.settings import Settings
from leafring_dev import ROOT
from leafring_dev.hardware import circuit, files
from leafring_dev.hardware.board import fabrication
from leafring_dev.hardware.board.circuit import table_circuit
from leafring_dev.hardware.board.plan import plan
from leafring_dev.hardware.plug import files as plug_files


def main() -> None:
    settings = Settings()
    fresh = files.documents(settings) | files.case(settings)
    fresh |= plug_files.documents(circuit.settings_for("plug"))
    changed = {path: data for path, data in fresh.items() if not files.is_current(path, data)}
    board = plan(table_circuit(circuit.settings_for("table")))
    if not fabrication.is_current(board, files.CIRCUIT_BOARD):
        made = fabrication.fabricate(board)
        changed |= {files.CIRCUIT_BOARD / name: data for name, data in made.items()}
    for path, data in changed.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        print(f"Wrote {path.relative_to(ROOT)}")
    print("hardware/ is up to date.")
