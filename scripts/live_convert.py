"""Convert a SmolLM2, SmolLM3 or Granite 3 checkpoint to the GGUF file that llama.cpp loads.

Usage: live_convert.py MODEL_DIR OUT.gguf

llama.cpp's own converter is not part of its binary package and needs PyTorch.
This one needs only the gguf package, and in return knows only these models.
"""

import json
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

# NumPy has no bfloat16, so weights are handled as their bit patterns.
Bits = NDArray[np.uint16]
Json = dict[str, Any]

# By model type, which is also llama.cpp's architecture: its name for how text is split before
# merging. All three name their tensors as "llama" does.
SPLITS = {"llama": "smollm", "smollm3": "smaug-bpe", "granite": "refact"}
# A safetensors file starts with the length of its JSON header.
HEADER_LENGTH_BYTES = 8
# How SmolLM2 splits text, which tells it from the other models of type "llama".
SMOLLM2_SPLITS = ["Digits", "ByteLevel"]


def read_json(path: Path) -> Json:
    """Return the object in a JSON file."""
    value: Json = json.loads(path.read_bytes())
    return value


def is_known(config: Json, tokenizer: Json) -> bool:
    """Report whether the model has a layout that this converter knows."""
    if config.get("model_type") != "llama":
        return config.get("model_type") in SPLITS
    steps = (tokenizer.get("pre_tokenizer") or {}).get("pretokenizers", [])
    return [s["type"] for s in steps] == SMOLLM2_SPLITS


def read_tensors(path: Path) -> Iterator[tuple[str, Bits]]:
    """Yield each named tensor of a bfloat16 safetensors file, mapped from disk."""
    data = np.memmap(path, dtype=np.uint8, mode="r")
    start = HEADER_LENGTH_BYTES + int.from_bytes(data[:HEADER_LENGTH_BYTES].tobytes(), "little")
    header = json.loads(data[HEADER_LENGTH_BYTES:start].tobytes())
    header.pop("__metadata__", None)
    for name, entry in header.items():
        if entry["dtype"] != "BF16":
            sys.exit(f"{name} is {entry['dtype']}, and only BF16 weights can be converted")
        begin, end = entry["data_offsets"]
        yield name, data[start + begin : start + end].view(np.uint16).reshape(entry["shape"])


def interleave_halves(weights: Bits, heads: int) -> Bits:
    """Reorder each head's rows for llama.cpp, whose rotary embedding pairs neighbours."""
    rows, columns = weights.shape
    return weights.reshape(heads, 2, -1, columns).swapaxes(1, 2).reshape(rows, columns)


def add_shape(writer: gguf.GGUFWriter, config: Json) -> None:
    """Record the network's dimensions."""
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    if config["model_type"] == "granite":
        writer.add_attention_scale(config["attention_multiplier"])
        writer.add_embedding_scale(config["embedding_multiplier"])
        writer.add_residual_scale(config["residual_multiplier"])
        writer.add_logit_scale(config["logits_scaling"])


def add_vocabulary(writer: gguf.GGUFWriter, tokenizer: Json, splits: str, folder: Path) -> None:
    """Record the tokens, their merges and the chat template."""
    added = tokenizer["added_tokens"]
    ids = tokenizer["model"]["vocab"] | {t["content"]: t["id"] for t in added}
    special = {t["content"] for t in added if t["special"]}
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(splits)
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens]
    )
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def add_weights(writer: gguf.GGUFWriter, config: Json, folder: Path) -> None:
    """Add every tensor under its GGUF name."""
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotated = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    files = sorted(folder.glob("*.safetensors"))
    for name, bits in chain.from_iterable(map(read_tensors, files)):
        target = names.get_name(name, try_suffixes=(".weight",))
        if target is None:
            sys.exit(f"llama.cpp has no place for the tensor {name}")
        if bits.ndim == 1:  # Norms must be float32, of which bfloat16 is the upper half.
            writer.add_tensor(target, (bits.astype(np.uint32) << 16).view(np.float32))
            continue
        heads = rotated.get(name.split(".")[-2])
        ordered = interleave_halves(bits, heads) if heads else bits
        writer.add_tensor(target, ordered, raw_dtype=gguf.GGMLQuantizationType.BF16)


def convert(folder: Path, out: Path) -> None:
    """Write the model in folder to out."""
    config, tokenizer = read_json(folder / "config.json"), read_json(folder / "tokenizer.json")
    if not is_known(config, tokenizer):
        sys.exit("only SmolLM2, SmolLM3 and Granite 3 can be converted; else set LIVE_GGUF")
    writer = gguf.GGUFWriter(out, config["model_type"])
    add_shape(writer, config)
    add_vocabulary(writer, tokenizer, SPLITS[config["model_type"]], folder)
    add_weights(writer, config, folder)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    match sys.argv[1:]:
        case [source, destination]:
            convert(Path(source), Path(destination))
        case _:
            sys.exit(__doc__)
