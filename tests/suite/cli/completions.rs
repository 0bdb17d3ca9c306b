use super::run;

#[test]
fn each_shell_gets_a_script_of_its_own() {
    for (shell, mark) in [
        ("bash", "complete -F _freecell"),
        ("zsh", "#compdef freecell"),
        ("fish", "complete -c freecell"),
        ("powershell", "Register-ArgumentCompleter"),
        ("elvish", "edit:completion:arg-completer[freecell]"),
    ] {
        let outcome = run(&format!("completions {shell}"));
        assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""), "{shell}");
        assert!(outcome.stdout.contains(mark) && outcome.stdout.contains("time-limit"), "{shell}");
    }
}

#[test]
fn an_unknown_shell_is_told_the_known_ones() {
    run("completions csh").assert_refused("bash, elvish, fish, powershell, zsh");
}

/// What Bash offers when Tab is pressed at the end of this line.
#[cfg(target_os = "linux")]
fn offered(line: &str) -> String {
    let press_tab = r#"
        eval "$("$0" completions bash)"
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _freecell "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        echo "${COMPREPLY[*]}""#;
    let mut bash = std::process::Command::new("bash");
    let output = bash.args(["-c", press_tab, super::PROGRAM]).args(line.split(' ')).output();
    super::Outcome::from(output.unwrap()).stdout.trim().to_owned()
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_subcommands_flags_and_games() {
    assert_eq!(offered("freecell su"), "survey");
    assert_eq!(offered("freecell profile ex"), "export");
    assert_eq!(offered("freecell solve 1 --ti"), "--time-limit");
    assert_eq!(offered("freecell --game spi"), "spider spiderette");
    assert_eq!(offered("freecell deal 1 --game yu"), "yukon");
}
