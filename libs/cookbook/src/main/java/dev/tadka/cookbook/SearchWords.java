package dev.tadka.cookbook;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Word;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.RequestReader;
import java.util.List;
import java.util.Set;

/** Turns recipes and requests into the words that {@link RecipeIndex} compares. */
final class SearchWords {
    private static final Set<String> FILLER = Set.copyOf(Wording.stems("""
            a an and can cook cup dish for g give how i in is it like make me ml no not of or please recipe some something
            tbsp that the to tsp using want what with without you"""));

    private SearchWords() {}

    /** The words of what a request asks for, without those of what it refuses. */
    static List<String> wantedBy(String request) {
        return of(new RequestReader(Lexicon.builtIn()).withoutRefusals(request));
    }

    static List<String> of(String text) {
        return Word.split(text).stream()
                .filter(word -> !word.isNumber() && !FILLER.contains(word.stem()))
                .map(Word::stem)
                .toList();
    }
}
