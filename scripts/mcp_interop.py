"""Tests `agentsolve mcp` with the protocol's official Python SDK.

Usage: mcp_interop.py PROGRAM, from the repository's root.
"""

import asyncio
import base64
import sys
from pathlib import Path
from typing import Any

from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client

Json = dict[str, Any]


def on_the_wire(message: Any) -> Json:
    """Returns a message under the protocol's own field names."""
    fields: Json = message.model_dump(by_alias=True)
    return fields


async def converse(session: ClientSession) -> None:
    async def call(tool: str, **arguments: object) -> Json:
        return on_the_wire(await session.call_tool(tool, arguments))

    await session.initialize()
    names = {tool.name for tool in (await session.list_tools()).tools}
    assert {"read_puzzle", "solve_puzzle", "check_answer", "hint", "generate_puzzle", "run_go"} <= names, names

    image = base64.b64encode(Path("examples/queens.png").read_bytes()).decode()
    solved = await call("solve_puzzle", image=image, draw=True)
    answer = solved["structuredContent"]["answer"]
    assert base64.b64decode(solved["content"][-1]["data"]).startswith(b"\x89PNG"), solved["content"][-1]["mimeType"]

    checked = await call("check_answer", path="examples/queens.png", answer=answer)
    assert checked["structuredContent"]["verdict"] == "solved", checked

    code = Path("tools/sandbox/testdata/cp/queens.go").read_text()
    ran = await call("run_go", code=code, image=image)
    assert ran["structuredContent"]["answer"] == answer, ran

    refused = await call("hint", puzzle="no puzzle")
    assert refused["isError"] and refused["structuredContent"]["error"]["kind"] == "bad_input", refused


async def main(program: str) -> None:
    server = StdioServerParameters(command=program, args=["mcp"])
    async with stdio_client(server) as (read, write), ClientSession(read, write) as session:
        await asyncio.wait_for(converse(session), timeout=120)
    print("ok: the Python SDK reads, solves, checks and runs a program")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
