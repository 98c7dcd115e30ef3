//! `tilesim fmt`.

use crate::harness::*;

const UNTIDY: &str = "

# top
let  xs=[1,2 ,- 3,]   # first
let long_name=[ # why
1,
      2
]#second


fn f( a,b ){


if a<b{return -a}
else   {return(a+b)*2};print a,b

}
pinball{ 10 . -1;. 10,5
}
if true{board{0  0;10,1}}
deploy 1,2,  up
for i in 0 .. 3{ step;back }
set {
1 1   0 # one
2   1 0 # two

   # last
}";

const TIDY: &str = "# top
let xs = [1, 2, -3] # first
let long_name = [   # why
  1,
  2,
] #second

fn f(a, b) {
  if a < b { return -a } else { return (a + b) * 2 }
  print a, b
}
pinball {
  10  . -1
   . 10  5
}
if true { board { 0 0; 10 1 } }
deploy 1 2 up
for i in 0..3 { step; back }
set {
  1 1 0 # one
  2 1 0 # two

  # last
}
";

#[test]
fn there_is_one_style() {
    tilesim("fmt -", UNTIDY).prints(TIDY);
    tilesim("fmt -", TIDY).prints(TIDY);
    tilesim("fmt -", "").prints("");
    tilesim("fmt -", "board {\u{2028}\u{b}\n,0\u{85}1 }").prints("board {\n  0 1\n}\n");
}

#[test]
fn check_reports_and_changes_nothing() {
    let folder =
        Folder::with(&[("a.sim", UNTIDY), ("b.sim", TIDY), ("c.sim", &TIDY.replace('\n', "\r\n"))]);
    assert_eq!(folder.run("fmt --check .").exits(1), "a.sim:1: not formatted\n");
    assert_eq!(folder.read("a.sim"), UNTIDY);
}

#[test]
fn a_file_that_does_not_parse_is_left_alone_and_the_others_are_formatted() {
    let folder =
        Folder::with(&[("a.sim", "print  (1"), ("sub/_b.sim", UNTIDY), ("notes.txt", "x=1")]);
    folder.run("fmt .").refuses("unclosed");
    assert_eq!(
        [folder.read("a.sim"), folder.read("sub/_b.sim"), folder.read("notes.txt")],
        ["print  (1", TIDY, "x=1"]
    );
    assert_eq!(folder.names("sub"), ["_b.sim"]);
}

#[cfg(unix)]
#[test]
fn links_and_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::with(&[("real.sim", UNTIDY)]);
    std::fs::set_permissions(folder.path("real.sim"), PermissionsExt::from_mode(0o750)).unwrap();
    symlink("real.sim", folder.path("link.sim")).unwrap();
    folder.run("fmt link.sim").prints("");
    assert!(folder.path("link.sim").is_symlink());
    assert_eq!(folder.read("real.sim"), TIDY);
    assert_eq!(folder.path("real.sim").metadata().unwrap().permissions().mode() & 0o777, 0o750);
}

#[test]
fn the_examples_are_formatted() {
    run_in(&project(""), "fmt --check examples").prints("");
}
