use std::io::{self, BufWriter, Read, Write};
use std::str::{FromStr, SplitWhitespace};

fn read<T: FromStr>(tokens: &mut SplitWhitespace) -> T {
    tokens.next().and_then(|token| token.parse().ok()).expect("bad input")
}

fn solve(tokens: &mut SplitWhitespace, out: &mut impl Write) -> io::Result<()> {
    let a: i64 = read(tokens);
    let b: i64 = read(tokens);
    writeln!(out, "{}", a + b)
}

fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let mut tokens = input.split_whitespace();
    let mut out = BufWriter::new(io::stdout());
    let cases: usize = read(&mut tokens);
    for number in 1..=cases {
        write!(out, "Case #{}: ", number)?;
        solve(&mut tokens, &mut out)?;
    }
    out.flush()
}
