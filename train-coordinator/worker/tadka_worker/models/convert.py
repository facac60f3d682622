"""A model in safetensors, as a GGUF file."""

from pathlib import Path

import gguf
from gguf import GGMLQuantizationType

from tadka_worker.models.architecture import Architecture
from tadka_worker.models.cache import derived
from tadka_worker.models.folders import fingerprint, weight_files
from tadka_worker.models.tensors import stored_tensors
from tadka_worker.models.vocabulary import describe_vocabulary
from tadka_worker.models.writer import PlannedTensor, write_gguf

_TOKEN_TABLES = ("token_embd.weight", "output.weight")


def model_gguf(folder: Path, weight_type: str) -> Path:
    return derived(f"model-{fingerprint(folder)}-{weight_type}", lambda file: convert(folder, weight_type, file))


def convert(folder: Path, weight_type: str, file: Path) -> None:
    architecture = Architecture.of(folder)
    wanted = GGMLQuantizationType[weight_type.upper()]
    header = gguf.GGUFWriter(None, architecture.family)
    header.add_type(gguf.GGUFType.MODEL)
    header.add_file_type(
        gguf.LlamaFileType["ALL_F32" if wanted == GGMLQuantizationType.F32 else f"MOSTLY_{wanted.name}"]
    )
    header.add_quantization_version(gguf.GGML_QUANT_VERSION)
    architecture.describe(header)
    describe_vocabulary(folder, architecture.vocabulary_size, header)

    tensors = []
    for stored_name, stored in stored_tensors(weight_files(folder)).items():
        # Older checkpoints store the rotary frequencies, which the engine computes.
        if not stored_name.endswith(".rotary_emb.inv_freq"):
            name = architecture.gguf_name(stored_name)
            kind = _type_for(name, stored.shape, wanted)
            tensors.append(PlannedTensor(name, stored, kind, architecture.interleaved_head_size(name)))
    if (divisors := architecture.rope_divisors()) is not None:
        tensors.append(PlannedTensor("rope_freqs.weight", divisors))
    write_gguf(file, header, tensors)


def _type_for(name: str, shape: tuple[int, ...], wanted: gguf.GGMLQuantizationType) -> gguf.GGMLQuantizationType:
    block_size, _ = gguf.GGML_QUANT_SIZES[wanted]
    if len(shape) == 1 or shape[-1] % block_size:
        return GGMLQuantizationType.F32
    # Four bits cost most where a row stands for a whole token.
    return GGMLQuantizationType.Q8_0 if wanted == GGMLQuantizationType.Q4_0 and name in _TOKEN_TABLES else wanted
