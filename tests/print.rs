//! `hapax render`, as an editor uses it.
#![cfg(all(feature = "cli", feature = "print"))]

#[path = "print/desk.rs"]
mod desk;

use std::collections::BTreeMap;

use desk::{AMBIGUOUS, Desk, guest};
use serde_json::Value;

fn attribute(element: &str, name: &str) -> f64 {
    let value = element.split(&format!(" {name}=\"")).nth(1).unwrap().split('"').next().unwrap();
    value.trim_end_matches("mm").parse().unwrap()
}

/// The numbers in an SVG with cells of 20 pt, by row and column from the corner of the heavy frame.
fn numbers_in(svg: &str) -> BTreeMap<(i64, i64), u64> {
    let frame = svg.lines().find(|line| line.contains(r#"stroke-width="1.8""#)).unwrap();
    let mut corner = frame.split(['M', 'L', ' ']).filter_map(|word| word.parse::<f64>().ok());
    let (left, top) = (corner.next().unwrap(), corner.next().unwrap());
    let number = |element: &str| {
        let text = element.split(['>', '<']).nth(1)?.parse().ok()?;
        let cell = |name, origin: f64| ((attribute(element, name) - origin) / 20.0).floor() as i64;
        Some(((cell("y", top), cell("x", left)), text))
    };
    svg.split("<text").skip(1).filter_map(number).collect()
}

/// The same, as the record has them.
fn numbers_of(record: &Value) -> BTreeMap<(i64, i64), u64> {
    let (puzzle, [width, height]) =
        (&record["puzzle"], ["width", "height"].map(|side| record[side].as_i64().unwrap()));
    let items = |list: &Value| (0..).zip(list.as_array().cloned().unwrap_or_default());
    let cells = |grid| {
        items(grid)
            .flat_map(|(row, line)| items(&line).map(move |(column, value)| ((row, column), value)))
    };
    let mut clues: Vec<((i64, i64), Value)> = cells(&puzzle["givens"]).collect();
    for (key, column) in [("left", -1), ("right", width), ("rows", width)] {
        clues.extend(items(&puzzle[key]).map(|(row, clue)| ((row, column), clue)));
    }
    for (key, row) in [("top", -1), ("bottom", height), ("columns", height)] {
        clues.extend(items(&puzzle[key]).map(|(column, clue)| ((row, column), clue)));
    }
    for (_, circle) in items(&puzzle["circles"]) {
        let [row, column] = ["row", "column"].map(|key| circle[key].as_i64().unwrap());
        clues.push(((row, column), circle["number"].clone()));
    }
    for (room, number) in items(&puzzle["numbers"]) {
        clues.push((cells(&puzzle["rooms"]).find(|(_, other)| *other == room).unwrap().0, number));
    }
    clues.into_iter().filter_map(|(cell, clue)| Some((cell, clue.as_u64()?))).collect()
}

#[test]
fn the_clues_read_back_as_the_record_has_them() {
    let desk = Desk::new();
    for genre in ["battleships", "skyscrapers", "kurotto", "juosan", "stostone"] {
        desk.run(&format!("generate {genre} --tier easy --seed 1 --format jsonl -o {genre}.jsonl"));
        desk.run(&format!("render {genre}.jsonl --cell 20pt -o {genre}"));
        let clues = numbers_of(&desk.records(&format!("{genre}.jsonl"))[0]);
        assert!(!clues.is_empty());
        assert_eq!(numbers_in(&desk.text(&format!("{genre}/puzzle-001.svg"))), clues, "{genre}");
    }
}

#[test]
fn a_monthly_page_has_its_numbers_sizes_and_instructions() {
    let desk = Desk::new();
    desk.write("a.jsonl", guest(""));
    desk.run("render a.jsonl --first 101 --width 60 --answer-width 1in --instructions -o page");
    let files = "answer-101.svg example-battleships.svg merge.csv merge.txt puzzle-101.svg \
        rules-battleships.svg rules-battleships.txt";
    assert_eq!(desk.list("page").join(" "), files);
    let widths = ["puzzle-101", "answer-101", "rules-battleships"]
        .map(|name| attribute(&desk.text(&format!("page/{name}.svg")), "width"));
    assert_eq!(widths, [60.0, 25.4, 60.0]);
    desk.run("render a.jsonl --only answers --format png --width 2in --dpi 100 -o small");
    assert_eq!(desk.list("small"), ["answer-001.png", "merge.csv", "merge.txt"]);
    assert_eq!(desk.bytes("small/answer-001.png")[16..20], 200_u32.to_be_bytes());
    assert!(
        desk.text("small/merge.csv")
            .starts_with("number,genre,size,tier,score,title,author,id,@answer\r\n")
    );
}

#[test]
fn titles_stay_text() {
    let desk = Desk::new();
    desk.write("a.jsonl", guest(r#","title":"=Ω <&> \"Ж\"","author":"Zoe\u0308, Jr""#));
    desk.run("render a.jsonl --captions --cell 20");
    let svg = desk.text("output/puzzle-001.svg");
    assert!(svg.contains("<title>=Ω &lt;&amp;&gt; &quot;Ж&quot;</title>"));
    assert!(
        svg.contains(">=Ω &lt;&amp;&gt; &quot;Ж&quot;</text>")
            && svg.contains(">by Zoë, Jr</text>")
    );
    assert!(desk.text("output/merge.csv").contains(r#","'=Ω <&> ""Ж""","Zoe"#));
    let table = desk.bytes("output/merge.txt");
    let units: Vec<_> =
        table.chunks(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]])).collect();
    let table = String::from_utf16(&units).unwrap();
    assert!(table.starts_with("\u{feff}number\t") && table.contains("\t\"=Ω"));
}

#[test]
fn a_character_that_the_font_lacks_is_named() {
    let desk = Desk::new();
    desk.write("a.jsonl", guest(r#","title":"禅 garden""#));
    desk.expect(
        "render a.jsonl --captions",
        2,
        "`禅` (U+7985) in \"禅 garden\" is not in the font",
    );
    desk.expect("render a.jsonl --font a.jsonl", 2, "a.jsonl: not a TrueType or OpenType font");
    assert!(desk.list("output").is_empty());
    desk.write("own.ttf", include_bytes!("../assets/fonts/NotoSerif-Bold.ttf"));
    desk.run("render a.jsonl --format pdf --font own.ttf");
    let pdf = desk.text("output/puzzle-001.pdf");
    assert!(pdf.contains("+NotoSerif-Bold") && !pdf.contains("NotoSans"));
}

#[test]
fn nothing_is_overwritten_unasked() {
    let desk = Desk::new();
    desk.write("a.jsonl", guest(""));
    desk.write("merge.csv", "mine");
    desk.expect("render a.jsonl -o .", 2, "merge.csv: the file exists");
    assert_eq!(desk.list("."), ["a.jsonl", "merge.csv"]);
    assert_eq!(desk.text("merge.csv"), "mine");
    desk.run("render a.jsonl -o . --force");
    assert!(desk.text("merge.csv").starts_with("number"));
}

#[test]
fn a_bad_puzzle_costs_only_itself() {
    let desk = Desk::new();
    desk.write("a.jsonl", format!("{AMBIGUOUS}\n{}", guest("")));
    desk.expect("render a.jsonl", 1, "a.jsonl, line 1: the puzzle has more than one solution");
    assert_eq!(desk.list("output"), ["answer-002.svg", "merge.csv", "merge.txt", "puzzle-002.svg"]);
    desk.expect(
        "render a.jsonl --answer-cell 2 -o tiny",
        2,
        "answer: too small to read: it needs cells of 3.1mm",
    );
    desk.expect(
        "render a.jsonl --format png --cell 200 --dpi 4800 -o huge",
        2,
        "up to 100 million",
    );
}

#[test]
fn a_style_sets_weights_and_a_tint() {
    let desk = Desk::new();
    desk.write("a.jsonl", guest(""));
    desk.write("style.toml", "light = 0.3\nheavy = '1 mm'\ntint = [100, 0, 0, 0]");
    desk.run("render a.jsonl --style style.toml");
    let svg = desk.text("output/puzzle-001.svg");
    assert!(
        svg.contains(r##"stroke="#00ffff" stroke-width="0.3""##)
            && svg.contains(r#"stroke-width="2.83""#)
    );
    for (style, message) in [
        ("haevy = 2", "style.toml, line 1: unknown key `haevy`; did you mean `heavy`?"),
        ("\ntint = [1, 2, 3]", "line 2: tint: give cyan"),
        ("tint = [0, 0, 0, 5]", "too pale"),
        ("light = 'nan'", "must be more than 0"),
    ] {
        desk.write("style.toml", style);
        desk.expect("render a.jsonl --style style.toml --force", 2, message);
    }
}

#[test]
fn words_are_translated_and_checked() {
    let desk = Desk::new();
    desk.write("a.jsonl", guest(""));
    desk.write(
        "de.toml",
        "tiers.easy = 'Leicht'\n[battleships]\nname = 'Schiffe'\nrule-touch = 'Kein Kontakt.'",
    );
    desk.run("render a.jsonl --words de.toml --instructions");
    assert!(desk.text("output/merge.csv").contains("1,Schiffe,3x3,Leicht,"));
    assert!(desk.text("output/rules-battleships.txt").contains("\nKein Kontakt.\n"));
    for (words, message) in [
        (
            "[book]\ncontent = 'Inhalt'",
            "de.toml, line 2: unknown key `book.content`; did you mean `book.contents`?",
        ),
        ("puzzle.answer-on = 'Seite {seite}'", "unknown blank `seite`"),
        ("puzzle.answer-on = 'Lösung hinten'", "keep {page} in it"),
    ] {
        desk.write("de.toml", words);
        desk.expect("render a.jsonl --words de.toml --force", 2, message);
    }
}

#[test]
fn a_font_is_embedded_only_as_its_licence_allows() {
    let (desk, mut font) =
        (Desk::new(), include_bytes!("../assets/fonts/NotoSerif-Bold.ttf").to_vec());
    desk.write("a.jsonl", guest(""));
    let entry = font.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let fs_type = 8 + u32::from_be_bytes(font[entry + 8..entry + 12].try_into().unwrap()) as usize;
    for (rights, status, message) in [
        (2_u16, 2, "forbids embedding it"),
        (0x100, 2, "a subset"),
        (0x200, 2, "its outlines"),
        (4, 0, ""),
    ] {
        font[fs_type..fs_type + 2].copy_from_slice(&rights.to_be_bytes());
        desk.write("own.ttf", &font);
        desk.expect("book a.jsonl --font own.ttf", status, message);
    }
}

#[test]
fn a_sheet_is_one_file() {
    let desk = Desk::new();
    let generate = "generate skyscrapers --size 5 --tier easy --count 6 --seed 1 --format pdf --output sheet.pdf";
    desk.expect(generate, 0, "sheet.pdf: 2 pages of A4");
    assert_eq!(desk.list("."), ["sheet.pdf"]);
    desk.expect(generate, 2, "the file exists");
    desk.expect(&format!("{generate} --only puzzles --page legal --force"), 0, "1 page of legal");
}

#[test]
fn each_day_has_one_panel_with_the_answer_to_the_day_before() {
    let desk = Desk::new();
    desk.run(
        "generate skyscrapers --size 5 --tier easy --count 4 --seed 1 --format jsonl -o all.jsonl",
    );
    let dates = ["2027-02-28", "2027-03-01", "2027-03-02", "2027-03-04"];
    let dated = |(mut record, date): (Value, &str)| {
        record["date"] = date.into();
        format!("{record}\n")
    };
    let records = desk.records("all.jsonl");
    let lines: Vec<_> = records.clone().into_iter().zip(dates).map(dated).collect();
    desk.write("february.jsonl", &lines[0]);
    desk.write("march.jsonl", lines[1..].concat());
    desk.run("render march.jsonl --panel 85x120mm --previous february.jsonl --language de --credit <Verlag>");
    assert_eq!(
        desk.list("output"),
        dates[1..].iter().map(|date| format!("panel-{date}.svg")).collect::<Vec<_>>()
    );
    let labels = ["Lösung von gestern", "Lösung von gestern", "Lösung vom 2. März"];
    for ((date, earlier), label) in dates[1..].iter().zip(&records).zip(labels) {
        let svg = desk.text(&format!("output/panel-{date}.svg"));
        assert_eq!(["width", "height"].map(|side| attribute(&svg, side)), [85.0, 120.0]);
        let texts: Vec<_> =
            svg.split("</text>").filter_map(|part| part.rsplit('>').next()).collect();
        let answer: String =
            earlier["solution"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        let (words, mut after) = (
            texts.join(" "),
            texts
                .iter()
                .skip_while(|text| !text.starts_with("Lösung"))
                .flat_map(|text| text.chars()),
        );
        assert!(answer.chars().all(|digit| after.any(|other| other == digit)), "{date}");
        for phrase in ["Hochhäuser", "März 2027", "Leicht", "jede Höhe", label, "&lt;Verlag&gt;"]
        {
            assert!(words.contains(phrase), "{phrase} in {words}");
        }
    }
    desk.expect("render march.jsonl --panel 30x30mm -o small", 2, "the panel is too small");
}
