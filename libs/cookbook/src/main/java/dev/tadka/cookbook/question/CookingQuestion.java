package dev.tadka.cookbook.question;

import dev.tadka.cookbook.question.Topic.Part;
import dev.tadka.cookbook.question.Topic.Sort;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A question, as {@link QuestionReader} read it. */
public final class CookingQuestion {
    private final List<Topic> topics;
    private final boolean points;

    /** @param points whether it has a word such as "it" */
    CookingQuestion(List<Topic> topics, boolean points) {
        this.topics = List.copyOf(topics);
        this.points = points;
    }

    /** Whether a wrong answer could make someone ill: how long food keeps, whether it is cooked, who may eat it. */
    public boolean isOfSafety() {
        return has(topic -> QuestionWords.isOfSafety(topic.key()))
                || (has(topic -> QuestionWords.isOfDoneness(topic.key())) && has(QuestionWords::isUnsafeRaw));
    }

    /** What to look for in an index. */
    public List<String> keys() {
        return topics.stream()
                .flatMap(topic -> Stream.concat(topic.covers().stream(), topic.hints().stream()))
                .distinct()
                .toList();
    }

    List<Topic> topics() {
        return topics;
    }

    boolean has(Predicate<Topic> test) {
        return topics.stream().anyMatch(test);
    }

    boolean replaces() {
        return has(topic -> topic.part() == Part.REPLACED);
    }

    boolean namesFood() {
        return has(topic -> topic.sort() == Sort.FOOD);
    }

    /** As in "can I freeze it?". */
    boolean isAboutDishOnShow() {
        return points && !namesFood() && !replaces();
    }

    /** Whether it names no dish of its own, so that the one on show may be meant. */
    boolean leavesDishOpen() {
        return replaces() ? !has(topic -> topic.part() == Part.SETTING) : !namesFood();
    }

    CookingQuestion about(Topic dish) {
        Topic added = dish.as(replaces() ? Part.SETTING : Part.SUBJECT);
        return new CookingQuestion(
                Stream.concat(topics.stream(), Stream.of(added)).toList(), false);
    }
}
