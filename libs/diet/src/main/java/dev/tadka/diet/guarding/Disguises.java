package dev.tadka.diet.guarding;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Word;
import dev.tadka.diet.reading.Token;
import dev.tadka.diet.reading.Wording;
import java.util.ArrayList;
import java.util.List;

/** Finds the foods that a cook would see in a line, and the lexicon's names miss: "pea-nuts", "peanutty", "sesme". */
final class Disguises {
    private static final int MOST_PIECES = 3;

    record Disguised(String words, Ingredient food) {}

    private Disguises() {}

    static List<Disguised> in(Wording wording, Lexicon lexicon) {
        String text = wording.text();
        List<Word> words = Word.split(text);
        var found = new ArrayList<Disguised>();
        for (int at = 0; at < words.size(); at++) {
            Word word = words.get(at);
            Token token = wording.at(wording.indexFrom(word.start() + 1) - 1);
            if (!token.isFood()) {
                lexicon.lookalikes(word)
                        .forEach(food -> found.add(new Disguised(text.substring(word.start(), word.end()), food)));
            }
            var joined = new StringBuilder(text.substring(word.start(), word.end()));
            for (int last = at + 1; last < Math.min(words.size(), at + MOST_PIECES); last++) {
                Word piece = words.get(last);
                if (piece.start() - words.get(last - 1).end() != 1 || (token.isFood() && piece.end() <= token.end())) {
                    break;
                }
                joined.append(text, piece.start(), piece.end());
                // "To fu" and "do it" are both two words; only a mark, or a piece that is no word, shows a split one.
                boolean split = text.charAt(piece.start() - 1) != ' '
                        || !lexicon.isEverydayWord(word.stem())
                        || !lexicon.isEverydayWord(piece.stem());
                if (split
                        && lexicon.named(text.substring(word.start(), piece.end()))
                                .isEmpty()) {
                    lexicon.named(joined.toString())
                            .ifPresent(
                                    food -> found.add(new Disguised(text.substring(word.start(), piece.end()), food)));
                }
            }
        }
        return found;
    }
}
