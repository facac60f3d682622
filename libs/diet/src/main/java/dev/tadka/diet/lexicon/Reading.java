package dev.tadka.diet.lexicon;

import dev.tadka.diet.lexicon.Entry.Flag;
import dev.tadka.diet.lexicon.Phrases.Match;
import java.util.ArrayList;
import java.util.List;

/** One text, cut into the lexicon's phrases. */
final class Reading {
    final String text;
    final List<Word> words;
    final List<Word> unmatched = new ArrayList<>();
    private final List<Mention> mentions = new ArrayList<>();

    Reading(String text, Phrases phrases, Pantry pantry, boolean ingredientLine) {
        this.text = text;
        this.words = Word.split(text);
        Match before = null;
        for (int at = 0; at < words.size(); ) {
            Match match = phrases.longest(words, at, words.size());
            if (match == null) {
                unmatched.add(words.get(at++));
            } else {
                if (match.entry().isFood() && (ingredientLine || !match.entry().is(Flag.ALONE))) {
                    Ingredient food = pantry.plain(match.entry());
                    int start = words.get(at).start();
                    if (before != null && words.get(at).joined()) {
                        if (before.entry().isModifier()) {
                            food = food.modifiedBy(before.entry());
                            start = words.get(before.from()).start();
                        } else if (!mentions.isEmpty() && mentions.getLast().end() == words.get(at - 1).end() && mentions.getLast().ingredient().canMake(food)) {
                            start = mentions.getLast().start();
                            food = mentions.removeLast().ingredient().madeInto(food);
                        }
                    }
                    int end = words.get(match.to() - 1).end();
                    mentions.add(new Mention(food, start, end, text.substring(start, end)));
                }
                at = match.to();
            }
            before = match;
        }
    }

    List<Mention> mentions() {
        return mentions;
    }
}
