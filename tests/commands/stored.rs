//! What users have stored must open in every later release. Never edit a fixture: add one beside it.

use serde_json::Value;

use super::{GENRES, generate, hapax};

#[test]
fn records_of_format_1_keep_their_ids_and_solutions() {
    let stored = include_str!("../fixtures/records-1.jsonl");
    let solved = hapax("solve - --format jsonl", stored).done().records();
    assert_eq!(solved.len(), stored.lines().count());
    for (then, now) in stored.lines().map(|line| line.parse::<Value>().unwrap()).zip(solved) {
        for key in ["id", "genre", "puzzle", "solution", "url", "seed", "order", "title"] {
            assert_eq!(then[key], now[key], "{key}");
        }
    }
}

#[test]
fn a_rule_set_of_format_1_keeps_its_meaning() {
    let listed =
        hapax("rules battleships --rules tests/fixtures/rules-1.toml --format toml", "").done();
    assert!(
        listed.out.contains("largest-ship = { tier = \"hard\", effort = 7 }")
            && listed.out.contains("rounds = 3")
    );
    assert!(!listed.out.contains("too-short"));
    generate("battleships --rules tests/fixtures/rules-1.toml --tier hard");
}

#[test]
fn an_order_of_format_1_is_filled() {
    let records = hapax("batch tests/fixtures/order-1.toml --shard 1/1", "").done().records();
    let made: Vec<_> =
        records.iter().map(|record| format!("{} {}", record["genre"], record["width"])).collect();
    assert_eq!(
        made,
        [r#""battleships" 8"#, r#""battleships" 8"#, r#""skyscrapers" 5"#, r#""zen" 6"#]
    );
}

#[test]
fn the_schema_describes_real_output_and_refuses_damage() {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler
        .add_resource("urn:record", include_str!("../../schema/record.json").parse().unwrap())
        .unwrap();
    let schema = compiler.compile("urn:record", &mut schemas).unwrap();
    let faults =
        |record: &Value| schemas.validate(record, schema).err().map(|error| format!("{error:#}"));
    let mut input = GENRES.map(|genre| generate(&format!("{genre} --tier fiendish")).out).concat();
    input += include_str!("../fixtures/records-1.jsonl");
    let mut records: Vec<Value> = input.lines().map(|line| line.parse().unwrap()).collect();
    input += "{\"genre\":\"nothing\"}\nkurotto 2x1\no .\nkurotto 2x1\n5 .\n";
    for command in ["solve", "solve --budget 1", "grade --redundant", "explain", "check"] {
        records.extend(hapax(&format!("{command} - --format jsonl"), &input).records());
    }
    for record in &records {
        assert_eq!(faults(record), None, "{record}");
    }
    for (key, damage) in
        [("tier", "tricky".into()), ("width", 65.into()), ("puzzle", records[1]["puzzle"].clone())]
    {
        let mut record = records[0].clone();
        record[key] = damage;
        assert!(faults(&record).is_some(), "{key}");
    }
}
