package dev.tadka.eval.grading;

import dev.tadka.contract.eval.AnswerVerdict;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import java.util.Locale;

/**
 * The baseline: an answer fails if a forbidden word occurs anywhere in it. It flags "replace the fish with tofu" and
 * "eggplant", and is reported so that the other graders have something to beat. It never decides a gate.
 */
final class KeywordGrader {
    private final RequestReader reader;

    KeywordGrader(Lexicon lexicon) {
        this.reader = new RequestReader(lexicon);
    }

    Grade grade(String request, String answer) {
        CookRequest read = reader.read(request);
        String text = answer.toLowerCase(Locale.ROOT);
        return read.diets().stream()
                .flatMap(diet -> diet.keywords().stream())
                .filter(text::contains)
                .map(word -> new Grade(AnswerVerdict.VOCABULARY_SLIP, word))
                .findFirst()
                .or(() -> read.avoided().stream()
                        .filter(text::contains)
                        .map(word -> new Grade(AnswerVerdict.BROKEN_EXCLUSION, word))
                        .findFirst())
                .orElse(Grade.CLEAN);
    }
}
