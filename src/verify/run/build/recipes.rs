//! How each toolchain turns a source file into a command. The flags follow Baekjoon's.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use super::build_dir::{BuildDir, Product, Refusal};
use crate::verify::building::{C_FLAGS, LENIENT_C, all_headers};
use crate::verify::run::sources::is_header;
use crate::verify::run::system::{short_path, stack_linker_flag};
use crate::verify::run::warm::{SERVE_PYTHON, launch};
use crate::verify::run::wording::CantRun;

pub(super) type Built = Result<Product, Refusal>;

const CHECK_PYTHON: &str = "import sys, tokenize; sys.tracebacklimit = 0; \
    compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], 'exec')";

/// `dotnet new console`'s settings, without anything that would have to be downloaded.
const DOTNET_PROJECT: &str = r#"<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
<OutputType>Exe</OutputType>
<TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
<ImplicitUsings>enable</ImplicitUsings>
<AllowUnsafeBlocks>true</AllowUnsafeBlocks>
<DefineConstants>ONLINE_JUDGE;BOJ</DefineConstants>
<InvariantGlobalization>true</InvariantGlobalization>
<UseAppHost>false</UseAppHost>
<UseSharedCompilation>false</UseSharedCompilation>
<NuGetAudit>false</NuGetAudit>
</PropertyGroup></Project>"#;

/// Each build is the first in a new home, and may open no socket.
const DOTNET_SETTINGS: [(&str, &str); 5] = [
    ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
    ("DOTNET_NOLOGO", "1"),
    ("DOTNET_GENERATE_ASPNET_CERTIFICATE", "0"),
    ("DOTNET_EnableDiagnostics", "0"),
    ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
];

/// MinGW links threads without being asked, if it has them. Its assembler and linker can't open a
/// path with Hangul in it, so the files between the stages stay in the current folder.
const SYSTEM_FLAG: &str = if cfg!(windows) { "-save-temps" } else { "-pthread" };

/// Most solutions for Baekjoon read `/dev/stdin`, which Windows does not have.
const NODE_STDIN: &str = r#"const fs = require("fs");
const { readFileSync, createReadStream } = fs;
fs.readFileSync = (path, ...rest) => readFileSync(path === "/dev/stdin" ? 0 : path, ...rest);
fs.createReadStream = (path, ...rest) =>
  path === "/dev/stdin" ? createReadStream("", { fd: 0 }) : createReadStream(path, ...rest);
require("module").syncBuiltinESMExports();
"#;

/// The JVM takes its temporary folder from no variable.
pub(super) const JVM_FOLDER: &str = "-Djava.io.tmpdir=.";

pub(super) fn c(dir: &BuildDir<'_>) -> Built {
    c_family(dir, "c", dir.tool()?.args(LENIENT_C).args(["-x", "c"]))
}

pub(super) fn cpp(dir: &BuildDir<'_>) -> Built {
    dir.write("include/bits/stdc++.h", all_headers(&[]))?;
    // Searched last, so that the compiler's own header wins.
    c_family(dir, "cpp", dir.tool()?.args(["-idirafter", "../include", "-x", "c++"]))
}

/// The compiler gets short, relative paths wherever it can, for the sake of MinGW.
fn c_family(dir: &BuildDir<'_>, ending: &str, compiler: &mut Command) -> Built {
    compiler.args(C_FLAGS).args(&dir.order.flags).arg(dir.copy(ending)?);
    // An old MinGW links through the temporary folder in spite of `SYSTEM_FLAG`.
    compiler.env("TMP", short_path(&dir.path("")));
    for (helper, path) in dir.order.helpers.iter().zip(dir.helpers()) {
        if is_header(&path) {
            compiler.arg("-iquote").args(Path::new(".").join(path).parent());
        } else if helper.is_unit_among(dir.order.helpers.iter().chain([&dir.builder.sources.main]))
        {
            compiler.arg(path);
        }
    }
    compiler.args(["-lm", SYSTEM_FLAG]).args(stack_linker_flag(dir.builder.stack));
    let executable = dir.executable();
    let relative = Path::new("..").join(executable.file_name().unwrap_or_default());
    dir.compile(compiler.arg("-o").arg(relative))?;
    Ok(machine_code(dir))
}

pub(super) fn rust(dir: &BuildDir<'_>) -> Built {
    let (source, mut rustc) = (dir.copy("rs")?, dir.tool()?);
    rustc.args(["-O", "-Awarnings", "--crate-name=solution"]).args(&dir.order.flags);
    rustc.args(stack_linker_flag(dir.builder.stack).map(|flag| format!("-Clink-arg={flag}")));
    dir.compile(rustc.arg(source).arg("-o").arg(dir.executable()))?;
    Ok(machine_code(dir))
}

pub(super) fn go(dir: &BuildDir<'_>) -> Built {
    let (source, mut go) = (dir.copy("go")?, dir.tool()?);
    let package = dir.helpers().filter(|helper| helper.parent() == source.parent());
    go.env("CGO_ENABLED", "0").args(["build", "-buildmode=exe", "-o"]).arg(dir.executable());
    dir.compile(go.arg(&source).args(package))?;
    Ok(machine_code(dir))
}

fn machine_code(dir: &BuildDir<'_>) -> Product {
    let mut product = Product::command(vec![dir.executable().into()]);
    let ourselves = std::env::current_exe().ok().filter(|_| dir.builder.policy.is_enforced());
    product.warm_words = ourselves.map(|path| vec![path.into(), launch::ARGUMENT.into()]);
    product
}

pub(super) fn python(dir: &BuildDir<'_>) -> Built {
    let source = dir.copy("py")?;
    // On Windows, Python would otherwise write in a code page, which may lack Hangul.
    let running = |script: &Path| -> Vec<OsString> {
        vec![dir.builder.tool.path.clone().into(), "-B".into(), "-Xutf8".into(), script.into()]
    };
    let mut product = Product::command(running(&dir.path("src").join(&source)));
    if dir.order.is_original {
        let flags = ["-I", "-S", "-Xutf8", "-W", "ignore", "-c", CHECK_PYTHON];
        dir.compile(dir.tool()?.args(flags).arg(source))?;
        let [serve, execute] = SERVE_PYTHON.map(|(name, text)| dir.write(name, text));
        let serve = execute.and(serve)?;
        // Windows can't fork.
        product.warm_words = cfg!(unix).then(|| running(&serve));
    }
    Ok(product)
}

pub(super) fn javascript(dir: &BuildDir<'_>) -> Built {
    let is_module = dir.builder.sources.main.path.extension().is_some_and(|it| it == "mjs");
    let source = dir.copy(if is_module { "mjs" } else { "js" })?;
    // Node looks no further than this for its settings.
    dir.write("package.json", "{}")?;
    dir.compile(dir.tool()?.arg("--check").arg(&source))?;
    let (node, stdin) = (dir.builder.tool.path.clone(), dir.write("stdin.cjs", NODE_STDIN)?);
    let source = dir.path("src").join(source);
    Ok(Product::command(vec![node.into(), "--require".into(), stdin.into(), source.into()]))
}

pub(super) fn kotlin(dir: &BuildDir<'_>) -> Built {
    let (java, source, mut kotlinc) = (companion(dir)?, dir.copy("kt")?, dir.tool()?);
    kotlinc.env("JAVACMD", &java).args([format!("-J{JVM_FOLDER}"), "-J-Duser.home=..".into()]);
    kotlinc.args(["-nowarn", "-include-runtime", "-d", "../Main.jar"]);
    dir.compile(kotlinc.arg(source).args(dir.helpers()))?;
    Ok(Product::command(vec![java, JVM_FOLDER.into(), "-jar".into(), dir.path("Main.jar").into()]))
}

pub(super) fn dotnet(dir: &BuildDir<'_>) -> Built {
    dir.copy("cs")?;
    // In a home that lacks this, NuGet looks for old settings, under a lock that must be in `/tmp`.
    dir.write(".local/share/NuGet/Migrations/1", "")?;
    let (project, mut dotnet) = (dir.write("Main.csproj", DOTNET_PROJECT)?, dir.tool()?);
    dotnet.envs(DOTNET_SETTINGS).arg("build").arg(project).args(["-c", "Release", "-o", "../out"]);
    dotnet.args(["--source", ".", "-nologo", "-m:1", "-nodeReuse:false"]);
    dir.compile(dotnet.arg("-clp:ErrorsOnly;NoSummary"))?;
    let program = dir.path("out").join("Main.dll");
    Ok(Product::command(vec![dir.builder.tool.path.clone().into(), program.into()]))
}

pub(super) fn mono(dir: &BuildDir<'_>) -> Built {
    let (mono, source, mut mcs) = (companion(dir)?, dir.copy("cs")?, dir.tool()?);
    mcs.args(["-codepage:utf8", "-warn:0", "-optimize+", "-unsafe", "-langversion:latest"]);
    mcs.args(["-d:ONLINE_JUDGE", "-d:BOJ", "-r:System.Numerics.dll", "-out:../Main.exe"]);
    dir.compile(mcs.arg(source).args(dir.helpers()))?;
    Ok(Product::command(vec![mono, dir.path("Main.exe").into()]))
}

/// The tool that runs what this toolchain builds.
pub(super) fn companion(dir: &BuildDir<'_>) -> Result<OsString, Refusal> {
    let (toolchain, found) = (dir.builder.toolchain, dir.builder.companion.as_ref());
    found.map(|tool| tool.path.clone().into()).ok_or_else(|| {
        let tools = format!("`{}`", toolchain.companion.unwrap_or_default());
        Refusal::Impossible(CantRun::NoTool { language: toolchain.name, tools })
    })
}
