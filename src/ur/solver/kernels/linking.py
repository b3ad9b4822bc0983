"""Turns routines into machine code, which is kept beside Numba's for the next solve."""

import contextlib
import hashlib
import threading
from pathlib import Path
from typing import Final

import llvmlite
import numba
from llvmlite import binding as llvm
from numba.core.codegen import get_host_cpu_features, initialize_llvm

from ur.files import drafted
from ur.solver.kernels.inputs import ROUTINES, Shape
from ur.solver.kernels.routines import Routines
from ur.solver.kernels.sweep import sweep

_DIGEST_SIZE: Final = hashlib.sha256().digest_size

_linking = threading.Lock()
_engines: dict[Shape, llvm.ExecutionEngine] = {}
"""Each owns the memory that its code is in."""


def routines_for(shape: Shape) -> list[int]:
    """The address of each of ROUTINES, good for as long as the process lasts."""
    with _linking:
        if shape not in _engines:
            _engines[shape] = _engine(shape)
        return [_engines[shape].get_function_address(name) for name in ROUTINES]


def _engine(shape: Shape) -> llvm.ExecutionEngine:
    initialize_llvm()
    triple, context = llvm.get_process_triple(), llvm.create_context()
    # The processor is chosen as Numba chooses it, so that the same variables switch features off.
    cpu, features = numba.config.CPU_NAME or llvm.get_host_cpu_name(), numba.config.CPU_FEATURES
    features = get_host_cpu_features() if features is None else features
    target = llvm.Target.from_triple(triple)
    relocation = "static" if target.name.startswith("x86") else "default"
    machine = target.create_target_machine(cpu, features, reloc=relocation, jit=True)

    key = repr((shape, triple, cpu, features, llvmlite.__version__)).encode()
    folder = _cache_folder()
    path = folder and Path(folder, f"routines-{hashlib.sha256(key).hexdigest()[:24]}")
    code = _read(path, key) if path else None
    if code is None:
        module = llvm.parse_assembly(str(Routines(shape).module), context)
        module.triple, module.data_layout = triple, str(machine.target_data)
        module.verify()
        code = machine.emit_object(module)
        if path:
            with contextlib.suppress(OSError), drafted(path, overwrite=True) as draft:
                draft.write_bytes(hashlib.sha256(key + code).digest() + code)

    empty = llvm.parse_assembly("", context)
    empty.triple = triple
    engine = llvm.create_mcjit_compiler(empty, machine)
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    return engine


def _cache_folder() -> str | None:
    """The kernels' folder, which is named after their sources and so after the routines' too."""
    folder: str | None = sweep.stats.cache_path  # type: ignore[attr-defined]
    return folder


def _read(path: Path, key: bytes) -> bytes | None:
    """None if the code is missing or damaged."""
    try:
        content = path.read_bytes()
    except OSError:
        return None
    digest, code = content[:_DIGEST_SIZE], content[_DIGEST_SIZE:]
    return code if digest == hashlib.sha256(key + code).digest() else None
