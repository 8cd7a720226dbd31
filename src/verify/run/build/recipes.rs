//! How each toolchain turns a source file into a command. The flags follow Baekjoon's.

use std::process::Command;
use std::{env, fs};

use super::workshop::{Built, Refusal, Workshop};
use crate::verify::run::project::is_header;
use crate::verify::run::system::{short_path, stack_linker_flag};

/// Checks the syntax without importing anything from the current folder, and names the interpreter.
const CHECK_PYTHON: &str = "import sys; sys.path[:] = filter(None, sys.path); import tokenize; \
    sys.tracebacklimit = 0; compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], 'exec'); \
    print(sys.executable)";

/// What `bits/stdc++.h` stands for, which only GCC's library has.
const STANDARD_HEADERS: &str = "algorithm any array atomic bit bitset cassert cctype cerrno cfenv \
    cfloat charconv chrono cinttypes climits clocale cmath compare complex concepts \
    condition_variable csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar \
    cwctype deque exception forward_list fstream functional future initializer_list iomanip ios \
    iostream istream iterator limits list locale map memory mutex new numbers numeric optional \
    ostream queue random ranges ratio regex set span sstream stack stdexcept streambuf string \
    string_view thread tuple type_traits typeindex typeinfo unordered_map unordered_set utility \
    valarray variant vector";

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

/// Newer compilers refuse what Baekjoon's only warns of, such as `memset` without its header. The
/// first flag is for GCC, the last four for Clang.
const LENIENT_C: [&str; 6] = [
    "-fpermissive",
    "-w",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
];

/// MinGW links threads without being asked, if it has them. Its assembler and linker can't open a
/// path with Hangul in it, so the files between the stages stay in the current folder.
const SYSTEM_FLAG: &str = if cfg!(windows) { "-save-temps" } else { "-pthread" };

/// What the copy of a C or C++ file is called.
pub(in crate::verify::run) const C_COPY: &str = "judged-source";

/// Most solutions for Baekjoon read `/dev/stdin`, which Windows does not have.
const NODE_STDIN: &str = r#"const fs = require("fs");
const { readFileSync, createReadStream } = fs;
fs.readFileSync = (path, ...rest) => readFileSync(path === "/dev/stdin" ? 0 : path, ...rest);
fs.createReadStream = (path, ...rest) =>
  path === "/dev/stdin" ? createReadStream("", { fd: 0 }) : createReadStream(path, ...rest);
require("module").syncBuiltinESMExports();
"#;

pub(super) fn c(shop: &Workshop<'_>) -> Built {
    c_family(shop, shop.tool().args(LENIENT_C).args(["-x", "c"]))
}

pub(super) fn cpp(shop: &Workshop<'_>) -> Built {
    let bits = shop.directory.join("include").join("bits");
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    let header: Vec<_> = STANDARD_HEADERS.split_whitespace().map(include).collect();
    fs::create_dir_all(&bits)?;
    fs::write(bits.join("stdc++.h"), header.concat())?;
    // Searched last, so that the compiler's own header wins.
    c_family(shop, shop.tool().args(["-idirafter", "include", "-x", "c++"]))
}

/// The compiler gets short, relative paths wherever it can, for the sake of MinGW.
fn c_family(shop: &Workshop<'_>, compiler: &mut Command) -> Built {
    let text = String::from_utf8_lossy(&shop.order.bytes);
    shop.copy_as(C_COPY)?;
    compiler.current_dir(shop.directory).args(["-O2", "-DONLINE_JUDGE", "-DBOJ"]);
    // An old MinGW links through the temporary folder in spite of `SYSTEM_FLAG`.
    compiler.env("TMP", short_path(shop.directory));
    compiler.args(&shop.order.flags).arg(C_COPY);
    if text.lines().any(|line| line.contains("include") && line.contains('"')) {
        compiler.arg("-iquote").arg(shop.home());
    }
    for helper in shop.copy_helpers()? {
        let name = helper.file_name().unwrap_or_default().to_string_lossy();
        if is_header(&helper) {
            compiler.arg("-iquote").args(helper.parent());
        } else if !text.contains(&format!("{name}\"")) {
            compiler.arg(&helper);
        }
    }
    compiler.args(["-lm", SYSTEM_FLAG]).args(stack_linker_flag(shop.order.stack));
    let name = shop.order.source.file_name().unwrap_or_default().to_string_lossy();
    match shop.compile(compiler.arg("-o").args(shop.executable().file_name())) {
        Err(Refusal::Rejected(words)) => Err(Refusal::Rejected(words.replace(C_COPY, &name))),
        result => result.map(|_| vec![shop.executable().into()]),
    }
}

pub(super) fn rust(shop: &Workshop<'_>) -> Built {
    let mut rustc = shop.tool();
    rustc.args(["-O", "-Awarnings", "--crate-name=solution"]).args(&shop.order.flags);
    rustc.args(stack_linker_flag(shop.order.stack).map(|flag| format!("-Clink-arg={flag}")));
    shop.compile(rustc.arg(shop.source()?).arg("-o").arg(shop.executable()))?;
    Ok(vec![shop.executable().into()])
}

pub(super) fn go(shop: &Workshop<'_>) -> Built {
    shop.copy_as("Main.go")?;
    let mut go = shop.tool();
    // Go refuses to build without a folder for its cache.
    if ["GOCACHE", "HOME", "LocalAppData"].iter().all(|name| env::var_os(name).is_none()) {
        go.env("GOCACHE", shop.directory.join("cache"));
    }
    go.current_dir(shop.directory).args(["build", "-buildmode=exe", "-o"]);
    shop.compile(go.arg(shop.executable()).arg("./Main.go").args(shop.copy_helpers()?))?;
    Ok(vec![shop.executable().into()])
}

pub(super) fn python(shop: &Workshop<'_>) -> Built {
    let (source, mut check) = (shop.source()?, shop.tool());
    if shop.home().join(".python-version").is_file() {
        check.current_dir(shop.home());
    }
    // On Windows, Python would otherwise write in a code page, which may lack Hangul.
    check.arg("-Xutf8");
    let python = shop.real_tool(check.args(["-W", "ignore", "-c", CHECK_PYTHON]).arg(&source))?;
    Ok(vec![python.into(), "-B".into(), "-Xutf8".into(), source.into()])
}

pub(super) fn javascript(shop: &Workshop<'_>) -> Built {
    let node = shop.real_tool(shop.tool().args(["--print", "process.execPath"]))?;
    // Away from any `package.json`, as on a judge's server.
    let is_module = shop.order.source.extension().is_some_and(|extension| extension == "mjs");
    let source = shop.copy_as(if is_module { "Main.mjs" } else { "Main.js" })?;
    shop.compile(Command::new(&node).arg("--check").arg(&source))?;
    shop.copy_helpers()?;
    fs::write(shop.directory.join("stdin.cjs"), NODE_STDIN)?;
    Ok(vec![node.into(), "--require=../stdin.cjs".into(), source.into()])
}

pub(super) fn kotlin(shop: &Workshop<'_>) -> Built {
    let java = shop.companion("java", "Kotlin")?;
    shop.copy_as("Main.kt")?;
    let flags = ["Main.kt", "-nowarn", "-include-runtime", "-d", "Main.jar"];
    shop.compile(shop.tool().current_dir(shop.directory).args(flags).args(shop.copy_helpers()?))?;
    Ok(vec![java.into(), "-jar".into(), "../Main.jar".into()])
}

pub(super) fn dotnet(shop: &Workshop<'_>) -> Built {
    shop.copy_as("Main.cs")?;
    shop.copy_helpers()?;
    fs::write(shop.directory.join("Main.csproj"), DOTNET_PROJECT)?;
    let mut dotnet = shop.tool();
    dotnet.current_dir(shop.directory).env("DOTNET_CLI_TELEMETRY_OPTOUT", "1");
    dotnet.env("DOTNET_NOLOGO", "1").args(["build", "-c", "Release", "-o", "out", "--source", "."]);
    shop.compile(dotnet.args(["-nologo", "-nodeReuse:false", "-clp:ErrorsOnly;NoSummary"]))?;
    Ok(vec![shop.order.tool.clone().into(), shop.directory.join("out").join("Main.dll").into()])
}

pub(super) fn mono(shop: &Workshop<'_>) -> Built {
    let mono = shop.companion("mono", "C#")?;
    shop.copy_as("Main.cs")?;
    let mut mcs = shop.tool();
    mcs.current_dir(shop.directory).args(["-codepage:utf8", "-warn:0", "-optimize+", "-unsafe"]);
    mcs.args(["-langversion:latest", "-d:ONLINE_JUDGE", "-d:BOJ", "-r:System.Numerics.dll"]);
    shop.compile(mcs.args(["-out:Main.exe", "Main.cs"]).args(shop.copy_helpers()?))?;
    Ok(vec![mono.into(), "../Main.exe".into()])
}
