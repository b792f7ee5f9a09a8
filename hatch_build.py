"""Stops a build that would leave out the tasks or their data."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PARTS = ("tasks/*/*.py", "plugins/*/*.py", "datasets/scenarios/*.yaml")


class CompletenessCheck(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        package = Path(self.root, "cogtracks")
        missing = [part for part in PARTS if not any(package.glob(part))]
        registry = package / "registry.yaml"
        if not registry.is_file() or "subtasks:" not in registry.read_text("utf-8"):
            missing.append("registry.yaml")
        if missing:
            raise RuntimeError(
                f"cogtracks/ lacks {', '.join(missing)}. They are symbolic links: "
                "clone again with `git clone -c core.symlinks=true`."
            )
