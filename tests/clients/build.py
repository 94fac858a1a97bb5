"""Generates each client in a folder, and builds the program that uses it.

Each function gives the command that runs its program, which takes the service's URL.
"""

import os
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

from tests.support import ROOT

HERE = Path(__file__).parent
PROGRAMS = HERE / "programs"
GENERATOR = str(files("openapi_generator_cli") / "openapi-generator.jar")
KOTLIN_LIBRARIES = (
    "com.google.code.gson:gson:2.13.2",
    "com.squareup.okhttp3:okhttp:4.12.0",
    "com.squareup.okio:okio-jvm:3.6.0",
)


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, f"{command[0]} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}"
    return done.stdout


def generate(language, folder, with_settings=True):
    options = ["-c", HERE / "settings" / f"{language}.yaml"] if with_settings else ["-g", language]
    run("java", "-jar", GENERATOR, "generate", *options, "-i", ROOT / "openapi.yaml", folder=folder)


def typescript(folder):
    shutil.copy(PROGRAMS / "settle.ts", folder)
    (folder / "package.json").write_text('{"type": "module"}')
    modules = HERE / "node_modules"
    options = ["--strict", "--module", "nodenext", "--typeRoots", modules / "@types"]
    run(modules / ".bin/tsc", *options, "settle.ts", folder=folder)
    return ["node", "settle.js"]


def python(folder):
    shutil.copy(PROGRAMS / "settle.py", folder)
    return [sys.executable, "settle.py"]


def go(folder):
    (folder / "main").mkdir()
    shutil.copy(PROGRAMS / "settle.go", folder / "main")
    run("go", "build", "-o", "settle", "./main", folder=folder)
    return ["./settle"]


def java(folder):
    sources = [*folder.glob("src/main/**/*.java"), *PROGRAMS.glob("*.java")]
    # The generator's own jar has the Jackson that its client needs.
    run("javac", "-proc:none", "-cp", GENERATOR, "-d", "classes", *sources, folder=folder)
    return ["java", "-cp", f"classes{os.pathsep}{GENERATOR}", "Settle"]


def from_maven(artifact):
    group, name, version = artifact.split(":")
    folder = Path.home().joinpath(".m2/repository", *group.split("."), name, version)
    jar = folder / f"{name}-{version}.jar"
    assert jar.exists(), f"Run: mvn dependency:get -Dartifact={artifact}"
    return str(jar)


def kotlin(folder):
    libraries = os.pathsep.join(map(from_maven, KOTLIN_LIBRARIES))
    sources = ["src/main/kotlin", PROGRAMS / "Settle.kt"]
    run(
        "kotlinc", "-cp", libraries, "-include-runtime", "-d", "settle.jar", *sources, folder=folder
    )
    return ["java", "-cp", f"settle.jar{os.pathsep}{libraries}", "SettleKt"]


def dart(folder):
    parts = "".join(f"part 'model/{each.name}';\n" for each in folder.glob("lib/model/*.dart"))
    program = (PROGRAMS / "settle.dart").read_text()
    with_parts = program.replace("// The generated models' parts go here.", parts)
    (folder / "lib/settle.dart").write_text(with_parts)
    (folder / "pubspec.yaml").unlink()
    return ["dart", "--enable-asserts", "lib/settle.dart"]


BUILDERS = {each.__name__: each for each in (typescript, python, go, java, kotlin, dart)}
