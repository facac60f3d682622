package dev.tadka.diet.wording;

import java.util.List;
import java.util.Optional;

/** The ways of saying "not this" that a request and a recipe have in common. */
public final class Negations {
    private static final Cues ABSENT = Cues.of("""
            no|without|sans|minus|neither|zero|not|never; w / o; free of|from; devoid of; none of
            no need for|of; no need to use|add; without the need for; without the use|addition of; nothing with
            instead of; in place|lieu of; in the place of; rather than; as opposed to; absence|lack of""");
    private static final Cues REMOVING = Cues.of("""
            skip|skips|skipped|skipping|omit|omits|omitted|omitting|avoid|avoids|avoided|avoiding
            exclude|excludes|excluded|excluding|eliminate|eliminates|eliminated|eliminating|forgo|forego|ditch|ditching
            ditched|ditches|forget; goodbye to; who needs; stay|lay off
            leave|leaves|leaving|left|cut|cuts|cutting out; leave|leaving|left off; steer|stay|keep clear of
            stay|keep away from; refrain from; eliminates|removes|eliminating the need for""");
    private static final Cues NEGATORS = Cues.words("""
            not never dont doesnt didnt wont cant cannot shouldnt mustnt havent hasnt isnt arent wouldnt""");
    private static final Cues AUXILIARIES = Cues.words("do does did will can should must would could to");
    private static final Cues ADVERBS = Cues.of("""
            even|ever|really|actually|to|be; want|need|have|tempted|allowed|supposed to""");
    private static final Cues HAVING = Cues.of("""
            use|uses|using|used|add|adding|added|include|includes|including|put|need|needs|contain|contains|containing
            have|has|got|want|require|requires|like|eat|eats|eating|drink|miss|substitute|involve|stand|tolerate|do|touch
            call|calls|reach|care for; rely|relies on; made|cook|cooked|serve|served|garnish|top|finish with; put|stir in
            serve|top|garnish|make|cook|finish|replace|substitute it|this|them with; a fan of; a big|huge fan of
            keen on; fond of; get|find|buy|digest|any; made from|of; want|like it|this|them to have|contain|include""");
    private static final Cues ONLY_FOR_NOW = Cues.of("""
            until|till|yet|before|too|while|when|directly|straight|first|now|earlier|early
            all at once; at this|that point|stage; just yet; right away; to the|a hot|boiling|cold""");
    private static final Cues WITH_OR = Cues.of("with or");
    private static final Cues NOT_A_DENIAL = Cues.of("why|if");

    private Negations() {}

    /**
     * A denial and the things it reaches.
     *
     * @param from the index of the list's first token
     */
    public record Denial(int from, FoodList list) {}

    /** The denial that starts at an index: "no ...", "skip ...", "do not use ...". Two denials make none. */
    public static Optional<Denial> at(Wording wording, int index) {
        if (NEGATORS.startAt(wording, index)) {
            int verb = ADVERBS.skip(wording, index + 1);
            int length = HAVING.lengthAt(wording, verb);
            if (length > 0) {
                boolean denies = !wording.at(index - 1).is("why");
                return reach(wording, verb + length)
                        .filter(denial -> denies
                                && !ONLY_FOR_NOW.startAt(wording, denial.list().end()));
            }
            if (AUXILIARIES.startAt(wording, index - 1) || NOT_A_DENIAL.startAt(wording, index - 1)) {
                return Optional.empty();
            }
        }
        int removing = REMOVING.lengthAt(wording, index);
        if (removing > 0) {
            return isNegated(wording, index) ? Optional.empty() : reach(wording, index + removing);
        }
        int absent = ABSENT.lengthAt(wording, index);
        boolean undone = wording.at(index).is("without")
                && (WITH_OR.endBefore(wording, index) || isIndispensable(wording, index));
        return absent == 0 || undone ? Optional.empty() : reach(wording, index + absent);
    }

    /** Whether the verb at an index is itself denied: "don't skip", "no need to replace". */
    public static boolean isNegated(Wording wording, int index) {
        return NEGATORS.shortlyBefore(wording, index, 1)
                || (wording.at(index - 1).is("to")
                        && (NEGATORS.shortlyBefore(wording, index, 3)
                                || wording.at(index - 3).is("no")));
    }

    /** "It is not the same without ghee." */
    private static boolean isIndispensable(Wording wording, int without) {
        String before = wording.at(without - 1).word();
        return before.equals("incomplete")
                || (NEGATORS.shortlyBefore(wording, without, 4)
                        && (NEGATORS.startAt(wording, without - 1)
                                || before.equals("complete")
                                || before.equals("same")
                                || before.equals("live")));
    }

    private static Optional<Denial> reach(Wording wording, int start) {
        int from = wording.at(start).is(":") && !wording.at(start - 1).is("no") ? start + 1 : start;
        if (wording.at(from).hyphenated()) {
            // "No-salt butter" and "no-bake cheesecake" deny one word.
            var item = new FoodList.Item(from, from + 1, "", false);
            return wording.at(from).isFood()
                    ? Optional.of(new Denial(from, new FoodList(List.of(item), from + 1)))
                    : Optional.empty();
        }
        FoodList list = FoodList.at(wording, from);
        return list.items().isEmpty() ? Optional.empty() : Optional.of(new Denial(from, list));
    }
}
