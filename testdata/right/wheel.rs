use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut tokens = text.split_whitespace();
    let n: i32 = tokens.next().unwrap().parse().unwrap();
    let k: i32 = tokens.next().unwrap().parse().unwrap();
    let mut cells = vec!['?'; n as usize];
    let (mut arrow, mut ok) = (0, true);
    for _ in 0..k {
        let s: i32 = tokens.next().unwrap().parse().unwrap();
        let c = tokens.next().unwrap().chars().next().unwrap();
        arrow = ((arrow - s) % n + n) % n;
        if cells[arrow as usize] == c {
            continue;
        }
        if cells[arrow as usize] != '?' || cells.contains(&c) {
            ok = false;
        }
        cells[arrow as usize] = c;
    }
    cells.rotate_left(arrow as usize);
    println!("{}", if ok { cells.iter().collect() } else { "!".to_string() });
}
