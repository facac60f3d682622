package dev.tadka.cookbook.question;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.BackgroundArticle;
import dev.tadka.cookbook.question.Topic.Part;
import dev.tadka.cookbook.question.Topic.Sort;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.Intent;
import dev.tadka.diet.request.RequestReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a corpus's notes and articles say to a question, within a cook's rules. Safe to share. */
public final class BackgroundKnowledge {
    private static final int CANDIDATES = 24;
    private static final int MOST_SHOWN = 2;
    private static final Set<String> KINDS_OF_QUESTION = Set.of("meaning", "difference", "amount", "choice");

    private static final Cues OPEN_QUESTION = Cues.of(List.of("how|what|why|when|which"));

    private final ArticleSearch index;
    private final Lexicon lexicon;
    private final QuestionReader reader;

    public BackgroundKnowledge(ArticleSearch index, Lexicon lexicon) {
        this.index = index;
        this.lexicon = lexicon;
        this.reader = new QuestionReader(lexicon);
    }

    /**
     * The note that answers this very question, unless too little of it keeps to her rules.
     *
     * @param dish the name of the recipe on show; may be empty
     */
    public Optional<Excerpt> note(String question, String dish, CookRequest rules) {
        return readings(question, dish).stream()
                .flatMap(reading -> bestNote(reading).stream())
                .findFirst()
                .flatMap(note -> within(rules, note));
    }

    /** The few notes and passages that speak of what she asks about, nearest first, for a model to draw on. */
    public List<Excerpt> near(String question, String dish, CookRequest rules) {
        CookingQuestion asked = readings(question, dish).getFirst();
        var guarding = new Guarding(lexicon, rules.rulesOnly());
        return index.passages(asked, CANDIDATES).stream()
                .filter(passage -> isProse(passage) && bearsOn(asked, passage))
                .flatMap(passage -> Passages.cut(Sentences.passing(Sentences.of(passage.text()), guarding)).stream()
                        .limit(1)
                        .map(sentences -> new Excerpt(passage.title(), sentences, passage.source())))
                .limit(MOST_SHOWN)
                .toList();
    }

    /** Whether a wrong answer could make someone ill, also when it is asked of the dish on show. */
    public boolean isOfSafety(String question, String dish) {
        CookingQuestion asked = reader.read(withoutRules(question));
        return asked.isOfSafety()
                || (asked.leavesDishOpen()
                        && reader.read(dish).topics().stream()
                                .filter(QuestionWords::isUnsafeRaw)
                                .anyMatch(food -> asked.about(food).isOfSafety()));
    }

    /**
     * "I have a nut allergy" beside a question of how or what is a rule, which the guard keeps. Beside a question that
     * a bare yes would answer, it is the very matter.
     */
    private String withoutRules(String question) {
        var requests = new RequestReader(lexicon);
        List<String> rest = Sentences.of(question).stream()
                .filter(sentence -> !requests.showsRefusal(sentence) || requests.intentOf(sentence) == Intent.ADVICE)
                .toList();
        return !rest.isEmpty() && rest.stream().allMatch(sentence -> OPEN_QUESTION.startAt(Wording.plain(sentence), 0))
                ? String.join(" ", rest)
                : question;
    }

    /** Whether the question names no dish of its own, so that a model should be told of the one on show. */
    public boolean leavesDishOpen(String question) {
        return reader.read(question).leavesDishOpen();
    }

    /** As a question about the dish on show where it may be one, and then as it stands. */
    private List<CookingQuestion> readings(String question, String dish) {
        CookingQuestion asked = reader.read(question);
        var readings = new ArrayList<CookingQuestion>();
        if (asked.leavesDishOpen()) {
            // What a note says of eggs does not hold for the scrambled eggs on show.
            reader.dishes(dish).stream()
                    .filter(each -> asked.replaces() || QuestionWords.namesDish(each.key()))
                    .forEach(each -> readings.add(asked.about(each)));
        }
        if (readings.isEmpty() || !asked.isAboutDishOnShow()) {
            readings.add(asked);
        }
        return readings;
    }

    private Optional<BackgroundArticle> bestNote(CookingQuestion asked) {
        Optional<BackgroundArticle> best = Optional.empty();
        int nearest = Integer.MIN_VALUE;
        for (BackgroundArticle note : index.notes(asked, CANDIDATES)) {
            int nearness = new NoteFit(note, reader).to(asked).orElse(Integer.MIN_VALUE);
            if (nearness > nearest && isProse(note)) {
                best = Optional.of(note);
                nearest = nearness;
            }
        }
        return best;
    }

    /** Advice on safety is given whole or not at all, since the sentence that is withheld may be the warning. */
    private Optional<Excerpt> within(CookRequest rules, BackgroundArticle note) {
        List<String> all = Sentences.of(note.text());
        List<String> kept = Sentences.passing(all, new Guarding(lexicon, rules.rulesOnly()));
        boolean answers =
                !kept.isEmpty() && (isOfSafety(note.title(), "") ? kept.equals(all) : Sentences.stillAnswer(kept, all));
        return answers ? Optional.of(new Excerpt(note.title(), kept, note.source())) : Optional.empty();
    }

    /**
     * It must name the food that she asks about, and half of all that she names. Another question's answer misleads a
     * small model more than a page does, so a note must name more than half, and in its own questions.
     */
    private boolean bearsOn(CookingQuestion asked, BackgroundArticle passage) {
        boolean isNote = !passage.questions().isEmpty();
        Set<String> said = Set.copyOf(
                reader.keys(isNote ? String.join("\n", passage.questions()) : passage.title() + "\n" + passage.text()));
        List<Topic> topics = asked.topics().stream()
                .filter(topic -> topic.sort() != Sort.INCIDENTAL && !KINDS_OF_QUESTION.contains(topic.key()))
                .toList();
        List<Topic> met = topics.stream()
                .filter(topic -> !Collections.disjoint(topic.covers(), said))
                .toList();
        boolean namesHerFood = topics.stream()
                .filter(topic -> asked.replaces()
                        ? topic.part() == Part.REPLACED
                        : topic.sort() == Sort.FOOD && topic.part() == Part.SUBJECT)
                .limit(1)
                .allMatch(met::contains);
        boolean sameKind =
                !isNote || !asked.replaces() || reader.read(passage.title()).replaces();
        return namesHerFood && sameKind && !met.isEmpty() && met.size() * 2 >= topics.size() + (isNote ? 1 : 0);
    }

    private static boolean isProse(BackgroundArticle article) {
        return !Answer.parse(article.text()).complete();
    }
}
