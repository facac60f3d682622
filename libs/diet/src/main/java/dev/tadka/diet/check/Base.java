package dev.tadka.diet.check;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.wording.Cues;
import dev.tadka.diet.wording.Wording;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a dish cannot do without, although its name is that of no ingredient: a dal needs a pulse. */
@SuppressWarnings("ImmutableEnumChecker") // Neither field changes once it is made.
enum Base {
    LENTILS("dal daal dhal dahl", "legume"),
    PASTA(
            "pasta spaghetti linguine fettuccine penne macaroni lasagne lasagna ravioli",
            "pasta",
            "noodle",
            "flour",
            "semolina"),
    NOODLES("noodles", "pasta", "noodle", "flour", "semolina"),
    RICE("biryani risotto pulao pilau paella", "grain", "pasta", "cauliflower");

    /** "Zucchini spaghetti" are cut from the zucchini. */
    private static final Cues CUT_INTO_STRANDS = Cues.words("zucchini courgette squash cucumber eggplant aubergine");

    private static final Cues ENDS_THE_NAME = Cues.words("with in for without . , (");

    private final Cues dishes;
    private final List<String> metBy;

    Base(String dishes, String... metBy) {
        this.dishes = Cues.words(dishes);
        this.metBy = List.of(metBy);
    }

    /** The base that the word at an index of a title calls for, if it is the dish's own name and the dish lacks it. */
    static Optional<Base> lackingAt(Wording title, int index, Contents contents, Lexicon lexicon) {
        if (!ENDS_THE_NAME.startAt(title, index + 1)
                || CUT_INTO_STRANDS.startAt(title, index - 1)
                || title.at(index - 1).is("for")) {
            return Optional.empty();
        }
        return Stream.of(values())
                .filter(base -> base.dishes.startAt(title, index))
                .filter(base -> contents.lines().stream()
                        .flatMap(line -> line.uses().stream())
                        .noneMatch(use -> base.isMetBy(use, lexicon)))
                .findFirst();
    }

    /** As an ingredient line would name it. */
    String food() {
        return name().toLowerCase(Locale.ROOT);
    }

    // By its words as well, since "gluten-free spaghetti" and "rice noodles" are kinds of something else.
    private boolean isMetBy(Use use, Lexicon lexicon) {
        Wording words = Wording.plain(use.words());
        return dishes.anywhereIn(words)
                || metBy.stream()
                        .anyMatch(name -> use.words().contains(name)
                                || (use.ingredient() != null && use.ingredient().holds(lexicon.require(name))));
    }
}
