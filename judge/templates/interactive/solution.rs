fn read() -> i64 {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    line.trim().parse().unwrap()
}

// println! flushes at the end of its line, and a BufWriter does not.
fn ask(question: i64) -> i64 {
    println!("? {}", question);
    read()
}

fn main() {
    let answer = ask(read());
    println!("! {}", answer);
}
