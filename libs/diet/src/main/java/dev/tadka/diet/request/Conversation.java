package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.Understanding.Question;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A cook's messages about one dish, heard in order. Diets and allergies always stay. An exclusion stays unless she says
 * that the food is fine, and a wish stays unless she rules it out. A yes or a no answers the question that is open.
 * A diet that she only asks about holds for that answer, so that a false belief in it is caught, and for no later one.
 */
public final class Conversation {
    private static final Cues YES = Cues.named("yes");
    private static final Cues NO = Cues.named("no");

    private final Lexicon lexicon;
    private final CookRequest standing;
    private final List<CookMessage> messages = new ArrayList<>();
    private final Map<String, Boolean> leaveOut = new HashMap<>();
    private CookRequest beforeLatest;
    private CookRequest understood;
    private Optional<Question> open = Optional.empty();

    /** @param standing the rules that no message can lift */
    public Conversation(Lexicon lexicon, CookRequest standing) {
        this.lexicon = lexicon;
        this.standing = standing;
        this.beforeLatest = standing;
        this.understood = standing;
    }

    public Conversation hear(String text) {
        Optional<Boolean> answer = messages.isEmpty() ? Optional.empty() : answerIn(text);
        if (answer.isPresent()) {
            // With no question open, as when a saved dish is read again under other rules, it answers nothing.
            open.ifPresent(question -> leaveOut.put(question.food(), answer.get()));
        } else {
            CookMessage message = CookMessage.read(text, lexicon);
            if (!messages.isEmpty()) {
                CookMessage lasting = messages.getLast().withoutDietsAskedAbout();
                beforeLatest = new Understanding(lexicon, lasting, beforeLatest, standing, leaveOut).request();
            }
            messages.add(messages.isEmpty() ? message : message.asFollowUp());
            leaveOut.clear();
        }
        var understanding = new Understanding(lexicon, messages.getLast(), beforeLatest, standing, leaveOut);
        understood = understanding.request();
        open = understanding.question();
        return this;
    }

    public CookRequest understood() {
        return understood;
    }

    /** Her latest message that was no yes or no. */
    public String latest() {
        return messages.getLast().text();
    }

    public Intent intent() {
        return messages.getLast().intent();
    }

    /** What a model must be told: the latest message, after the earlier ones that were no questions. */
    public List<String> told() {
        var told = new ArrayList<String>();
        for (CookMessage message : messages.subList(0, messages.size() - 1)) {
            if (message.intent() != Intent.ADVICE) {
                told.add(message.text());
            }
        }
        told.add(latest());
        return told;
    }

    private static Optional<Boolean> answerIn(String text) {
        Wording words = Wording.plain(text);
        if (YES.startAt(words, 0) && YES.skip(words, 0) >= words.size()) {
            return Optional.of(true);
        }
        return NO.startAt(words, 0) && NO.skip(words, 0) >= words.size() ? Optional.of(false) : Optional.empty();
    }
}
