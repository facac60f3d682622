package dev.tadka.cookbook.question;

import dev.tadka.cookbook.BackgroundArticle;
import dev.tadka.cookbook.question.Topic.Part;
import dev.tadka.cookbook.question.Topic.Sort;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Whether a note answers her very question. She must ask all that one of its wordings asks, and nothing that the note
 * does not speak of, since an answer to another question is worse than none.
 */
final class NoteFit {
    private static final String DIFFERENCE = "difference";
    private static final Set<String> ANSWERED_BY_ANY_SUBSTITUTE = Set.of("amount", "choice");
    private static final String ANY_DISH = "curry";

    private final List<CookingQuestion> wordings;
    private final List<Topic> asked;
    private final Supplier<Set<String>> answer;

    NoteFit(BackgroundArticle note, QuestionReader reader) {
        this.wordings = note.questions().stream().map(reader::read).toList();
        this.asked = wordings.stream().flatMap(each -> each.topics().stream()).toList();
        this.answer = () -> Set.copyOf(reader.keys(note.text()));
    }

    /** Higher is nearer; empty if the note is about something else. */
    OptionalInt to(CookingQuestion hers) {
        return wordings.stream()
                .filter(wording -> asksAllOf(wording, hers) && asksNoMoreThan(wording, hers))
                .mapToInt(wording -> nearness(wording, hers))
                .max();
    }

    private static boolean asksAllOf(CookingQuestion wording, CookingQuestion hers) {
        // A difference is between two of a list, and any other question is about one of it.
        int needed = wording.has(topic -> topic.key().equals(DIFFERENCE)) ? 2 : 1;
        return shared(wording, hers) > 0
                && wording.topics().stream()
                        .filter(topic -> topic.sort() != Sort.INCIDENTAL)
                        .collect(Collectors.groupingBy(Topic::group))
                        .values()
                        .stream()
                        .allMatch(group -> goesWithoutSaying(group.getFirst(), hers)
                                || group.stream()
                                                .filter(topic -> isMet(topic, hers))
                                                .count()
                                        >= Math.min(needed, group.size()));
    }

    /** "Too salty" needs no dish, and "egg substitute" no cake. */
    private static boolean goesWithoutSaying(Topic topic, CookingQuestion hers) {
        if (isCircumstance(topic, hers) && hers.namesFood()) {
            return true;
        }
        return topic.part() == Part.SETTING
                ? hers.leavesDishOpen()
                : topic.key().equals(ANY_DISH) && !hers.namesFood() && !hers.isOfSafety();
    }

    private static boolean isCircumstance(Topic topic, CookingQuestion hers) {
        return QuestionWords.isCircumstance(topic.key()) && hers.has(other -> QuestionWords.isTrouble(other.key()));
    }

    private boolean asksNoMoreThan(CookingQuestion wording, CookingQuestion hers) {
        long shared = shared(wording, hers);
        // A wording of one topic says too little about what is asked for the answer's words to count.
        boolean byAnswerToo = shared > 1 || wording.replaces();
        Set<String> answered = byAnswerToo ? answer.get() : Set.of();
        List<Topic> strays = hers.topics().stream()
                .filter(topic -> !isAsked(topic) && !isBesideThePoint(topic, hers))
                .filter(topic -> topic.part() == Part.REPLACED || Collections.disjoint(topic.covers(), answered))
                .toList();
        // The more that she shares with the note, the more likely an unknown word is chatter.
        return strays.stream().allMatch(topic -> topic.sort() == Sort.PLAIN && topic.part() != Part.REPLACED)
                && strays.size() <= Math.max(0, shared - (hers.isOfSafety() ? 2 : 1));
    }

    private boolean isBesideThePoint(Topic topic, CookingQuestion hers) {
        boolean forAnyDish = !wordings.getFirst().has(other -> other.part() == Part.SETTING);
        return topic.sort() == Sort.INCIDENTAL
                || topic.part() == Part.DESCRIBES_DISH
                || (topic.part() == Part.SETTING && forAnyDish)
                || (hers.replaces() && ANSWERED_BY_ANY_SUBSTITUTE.contains(topic.key()))
                || isCircumstance(topic, hers)
                // "Keep" adds nothing to "freeze", nor "rice" to "brown rice".
                || (topic.part() != Part.REPLACED
                        && hers.has(other -> other.hints().contains(topic.key()) && isAsked(other)));
    }

    private boolean isAsked(Topic topic) {
        return asked.stream()
                .anyMatch(other -> topic.covers().contains(other.key())
                        && (topic.part() != Part.REPLACED || other.part() == Part.REPLACED));
    }

    /** Of two notes that both fit, the one whose wording says more of what she said, and less besides. */
    private int nearness(CookingQuestion wording, CookingQuestion hers) {
        int points = 0;
        for (Topic topic : wording.topics()) {
            int weight = topic.sort() == Sort.INCIDENTAL ? 1 : 4;
            boolean exact = hers.has(own -> own.key().equals(topic.key()));
            points += isMet(topic, hers) ? weight + (exact ? 1 : 0) : -1;
        }
        return points + 3 * (int) hers.topics().stream().filter(this::isAsked).count();
    }

    private static long shared(CookingQuestion wording, CookingQuestion hers) {
        return wording.topics().stream()
                .filter(topic -> topic.sort() != Sort.INCIDENTAL && isMet(topic, hers))
                .map(Topic::key)
                .distinct()
                .count();
    }

    private static boolean isMet(Topic topic, CookingQuestion hers) {
        return hers.has(own -> own.meets(topic));
    }
}
