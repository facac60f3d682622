package dev.tadka.diet.tagging;

import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.lexicon.Word;
import dev.tadka.diet.lexicon.Word.Gap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Why a line names a food. When in doubt it is {@link #USED}, the reading that cannot make a tag too generous. */
enum Role {
    USED,
    /** Offered on the side or as a variation: "serve with lamb", "you can add bacon". */
    SUGGESTED,
    /** Named as something that the dish would suit: "great on steak". */
    REMARKED,
    /** Left out, replaced or only compared with: "no eggs", "instead of ghee", "as thick as cream". */
    ABSENT;

    private static final Set<String> FILLERS = stems(
            "the a an any your some regular real traditional usual actual thick thin scrambled use using add need");
    private static final Set<String> LEAVE_OUT = stems(
            "no not without omit omitting skip skipping replace replacing avoid never don't nor resemble resembling mimic imitate");
    private static final Set<String> BEFORE_OF =
            stems("instead place lieu free consistency texture size thickness shape colour color reminiscent");
    private static final Set<String> BEFORE_FOR = stems("substitute substitution replacement alternative");
    private static final Set<String> BEFORE_LIKE =
            stems("taste look looked striped feel smell just much texture consistency shaped");
    private static final Set<String> BEFORE_AS = stems("thick thin smooth soft stiff large big size");
    private static final Set<String> SHAPES = stems("steak burger meatball sausage cutlet kebab");
    private static final Set<String> SERVED_DISHES =
            stems("taco burrito sandwich burger wrap salad dish recipe curry roast");
    private static final Set<String> HYPHENATED = stems("free like shaped sized colored coloured");
    private static final Set<String> SUGGEST =
            stems("serve served serving enjoy accompany accompanied alongside could optional optionally variation");
    private static final Set<String> PRAISE = stems(
            "good great delicious perfect excellent amazing awesome lovely nice tasty wonderful fantastic ideal goes pairs accompaniment topping condiment");
    private static final Set<String> GOES = stems("go goes pair work");
    private static final Set<String> PAIRING = stems("with on over for to alongside");

    /** How many words back a cue is looked for, which keeps the work on a huge line in step with its length. */
    private static final int REACH = 30;

    /** The role of each mention of a line, in order. */
    static Role[] of(String line, List<Mention> mentions) {
        List<Word> words = Word.split(line);
        Role[] roles = new Role[mentions.size()];
        int first = 0;
        int afterAbsent = -1;
        for (int i = 0; i < roles.length; i++) {
            Mention mention = mentions.get(i);
            while (words.get(first).start() < mention.start()) {
                first++;
            }
            int after = first;
            while (after < words.size() && words.get(after).start() < mention.end()) {
                after++;
            }
            boolean sameList = first == afterAbsent + 1
                    && words.get(first).joined()
                    && stemAt(words, afterAbsent).equals("or");
            if (sameList || isLeftOut(words, first)) {
                roles[i] = ABSENT;
                afterAbsent = after;
            } else if (isOnlyAQuality(words, after)) {
                roles[i] = ABSENT;
            } else if (isAnotherDish(words, first, after)) {
                roles[i] = REMARKED;
            } else {
                roles[i] = inSentence(words, first);
            }
        }
        return roles;
    }

    private static boolean isLeftOut(List<Word> words, int first) {
        int at = first;
        while (at > 0 && words.get(at).joined() && FILLERS.contains(stemAt(words, at - 1))) {
            at--;
        }
        if (!words.get(at).joined()) {
            return false;
        }
        String cue = stemAt(words, at - 1);
        String before = stemAt(words, at - 2);
        return switch (cue) {
            case "of" -> BEFORE_OF.contains(before);
            case "for", "to" -> BEFORE_FOR.contains(before);
            case "like" -> BEFORE_LIKE.contains(before);
            case "as" -> BEFORE_AS.contains(before);
            case "into" -> SHAPES.contains(stemAt(words, first));
            case "than" -> before.equals("rather");
            case "would" -> before.equals("you");
            case "without" -> !before.equals("or");
            default -> LEAVE_OUT.contains(cue) && !before.equals("not") && !before.equals("dont");
        };
    }

    /** "Lard-free" and "sausage-shaped", but not "chicken, free range". */
    private static boolean isOnlyAQuality(List<Word> words, int after) {
        if (after >= words.size() || stemAt(words, after + 1).equals("range")) {
            return false;
        }
        Word next = words.get(after);
        return next.gap() == Gap.HYPHEN
                ? HYPHENATED.contains(next.stem())
                : next.joined()
                        && (next.stem().equals("shape")
                                || (next.stem().equals("free")
                                        && !stemAt(words, after + 1).equals("of")
                                        && !stemAt(words, after + 1).equals("from")));
    }

    /** "On your brisket taco" and "if you are making fish tacos" speak of a dish that this recipe is not. */
    private static boolean isAnotherDish(List<Word> words, int first, int after) {
        String cue = stemAt(words, first - 1);
        String before = stemAt(words, first - 2);
        boolean hers = (cue.equals("your") && PAIRING.contains(before))
                || (cue.equals("making") && (before.equals("are") || before.equals("youre") || before.equals("when")));
        return hers
                && after < words.size()
                && words.get(after).joined()
                && SERVED_DISHES.contains(stemAt(words, after));
    }

    /** The nearest cue before it decides: "great with fish" is a remark, "serve with fish" a suggestion. */
    private static Role inSentence(List<Word> words, int first) {
        boolean added = false;
        for (int at = first; at > first - REACH && words.get(at).gap() != Gap.STOP; at--) {
            String cue = stemAt(words, at - 1);
            String before = stemAt(words, at - 2);
            boolean praised =
                    PRAISE.contains(before) || (before.equals("well") && GOES.contains(stemAt(words, at - 3)));
            if (praised && PAIRING.contains(cue)) {
                return added ? SUGGESTED : REMARKED;
            }
            if (SUGGEST.contains(cue) || (before.equals("you") && (cue.equals("can") || cue.equals("may")))) {
                return SUGGESTED;
            }
            added |= cue.startsWith("add");
        }
        return USED;
    }

    private static String stemAt(List<Word> words, int at) {
        return at >= 0 && at < words.size() ? words.get(at).stem() : "";
    }

    private static Set<String> stems(String words) {
        return Word.split(words).stream().map(Word::stem).collect(Collectors.toUnmodifiableSet());
    }
}
