//! The yes-or-no questions that a hand can hold.

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Card {
    Even,
    Prime,
    Square,
    MultipleOf(u8),
    FactorOf(u8),
    HasDigit(u8),
}

impl Card {
    /// The card's kind, as the words know it, and its number if it has one.
    pub fn kind(self) -> (&'static str, u8) {
        match self {
            Self::Even => ("even", 0),
            Self::Prime => ("prime", 0),
            Self::Square => ("square", 0),
            Self::MultipleOf(number) => ("multiple", number),
            Self::FactorOf(number) => ("factor", number),
            Self::HasDigit(number) => ("digit", number),
        }
    }

    /// Whether the card's answer is yes for `number`, which is 1 or more in every puzzle.
    pub fn is_true_of(self, number: i64) -> bool {
        let number = number.unsigned_abs();
        match self {
            Self::Even => number.is_multiple_of(2),
            Self::Prime => {
                number > 1 && !(2..=number.isqrt()).any(|factor| number.is_multiple_of(factor))
            }
            Self::Square => number.isqrt().pow(2) == number,
            Self::MultipleOf(factor) => number.is_multiple_of(factor.into()),
            Self::FactorOf(multiple) => u64::from(multiple).is_multiple_of(number),
            Self::HasDigit(digit) => number.to_string().contains(&digit.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_card_is_true_of_the_numbers_that_its_question_names() {
        let up_to_25 = |card: Card| (1..=25).filter(|&n| card.is_true_of(n)).collect::<Vec<_>>();
        assert_eq!(up_to_25(Card::Even), [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24]);
        assert_eq!(up_to_25(Card::Prime), [2, 3, 5, 7, 11, 13, 17, 19, 23]);
        assert_eq!(up_to_25(Card::Square), [1, 4, 9, 16, 25]);
        assert_eq!(up_to_25(Card::MultipleOf(7)), [7, 14, 21]);
        assert_eq!(up_to_25(Card::FactorOf(24)), [1, 2, 3, 4, 6, 8, 12, 24]);
        assert_eq!(up_to_25(Card::HasDigit(2)), [2, 12, 20, 21, 22, 23, 24, 25]);
    }
}
