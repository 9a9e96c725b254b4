//! Handing a result to JavaScript.
#![allow(unsafe_code)]

use crate::binding::host::javascript::imports::{self, Tag, Word};
use crate::binding::plain::{Fields, Plain};

pub fn write(plain: &Plain) -> Word {
    match plain {
        Plain::Nil => Word::UNDEFINED,
        Plain::Boolean(yes) => Word::new(Tag::Boolean, u32::from(*yes)),
        &Plain::Integer(integer) => match u32::try_from(integer) {
            Ok(small) if small <= Word::MOST_SMALL => Word::new(Tag::Small, small),
            // The referee keeps every amount within 2^53, and ids are read within it.
            _ => imports::new_number(integer as f64),
        },
        Plain::Number(number) => imports::new_number(*number),
        Plain::Text(text) => write_text(text),
        Plain::ShortText(text) => write_text(text),
        Plain::List(items) => {
            let array = imports::new_array();
            (0..).zip(items).for_each(|(index, item)| imports::set_item(array, index, write(item)));
            array
        }
        Plain::Record(fields) => write_record(&[], fields),
        Plain::Numbered(numbered) => write_record(&numbered.0, &numbered.1),
    }
}

pub fn write_text(text: &str) -> Word {
    // SAFETY: the bridge reads only the text.
    unsafe { imports::new_text(text.as_ptr(), text.len()) }
}

fn write_record(numbered: &[Plain], fields: &Fields) -> Word {
    let record = imports::new_record();
    for (number, item) in (1..).zip(numbered).filter(|(_, item)| !matches!(item, Plain::Nil)) {
        imports::set_item(record, number, write(item));
    }
    for (name, value) in fields.iter().filter(|(_, value)| !matches!(value, Plain::Nil)) {
        let name = name.to_bytes();
        // SAFETY: the bridge reads only the name.
        unsafe { imports::set_field(record, name.as_ptr(), name.len(), write(value)) };
    }
    record
}
