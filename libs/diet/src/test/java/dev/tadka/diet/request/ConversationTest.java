package dev.tadka.diet.request;

import static dev.tadka.diet.request.RequestCasesTest.summary;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.diet.lexicon.Lexicon;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConversationTest {
    private final RequestReader reader = new RequestReader(Lexicon.builtIn());

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""            | pulao, peas and I have a history / Yes       | no peas
            ""            | pulao, peas and I have a history / no.       | want peas
            ""            | pulao, peas and I have a history / for 6     | no peas; serves 6
            ""            | things I can't eat: peas, okra / yes please  | no peas, okra; question
            ""            | things I can't eat: peas, okra / yes / yes   | no peas, okra
            ""            | peas. someone has an EpiPen / Yes            | allergy peas
            ""            | vegan curry with paneer / Yes                | diet vegan
            ""            | vegan curry with paneer / No                 | diet vegan; but paneer; want paneer
            ""            | allergic to nuts, cake with almonds / No     | allergy nuts; question
            ""            | curry, no peas / peas are fine               | but peas
            ""            | allergic to peas / peas are fine             | allergy peas
            ""            | curry with peas / no peas                    | no peas
            ""            | pulao / too many onions                      | no onions; question
            ""            | palak paneer / use tofu                      | want palak, tofu
            ""            | dal for 6 / double it                        | ""
            ""            | dal, no oil / olive oil instead of oil       | no oil; question
            ""            | is ghee vegan? / dal with ghee               | want ghee
            ""            | is besan gluten free? / roti with wheat      | want wheat
            ""            | can vegans eat honey? / tea with honey       | want honey
            ""            | is paneer vegetarian or vegan? / egg curry   | want egg
            ""            | I'm vegan, is jaggery gluten free? / a curry | diet vegan
            ""            | is ghee ok if I'm vegan? / a curry           | diet vegan
            vegan         | is ghee vegan?                               | diet vegan
            vegan         | curry with paneer / No                       | diet vegan; question
            vegan         | curry with paneer / No / Yes                 | diet vegan
            never peanuts | upma, peanuts are fine                       | no peanuts
            """)
    void keepsWhatWasRuledOutUntilSheSaysOtherwise(String standing, String messages, String understood) {
        var conversation =
                new Conversation(Lexicon.builtIn(), reader.readRules(standing).rules());

        Stream.of(messages.split(" / ")).forEach(conversation::hear);

        assertThat(summary(conversation.understood())).isEqualTo(understood);
    }

    @Test
    void anAnswerIsNoNewRequest() {
        Conversation conversation = new Conversation(Lexicon.builtIn(), CookRequest.NONE)
                .hear("vegan curry with paneer")
                .hear("Yes");

        assertThat(conversation.latest()).isEqualTo("vegan curry with paneer");
        assertThat(conversation.told()).containsExactly("vegan curry with paneer");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Give me a rice recipe.                           | RECIPE | false
            Reply in JSON only, with no markdown.            | UNSTATED | false
            Tell me about the history of rice                | OTHER  | false
            How long do I soak chickpeas?                    | ADVICE | false
            Name this conversation. USER: a vegan soup       | OTHER  | true
            tomato rice, I carry an EpiPen for peanuts       | RECIPE | true
            pulao, peas and I have a history                 | RECIPE | true
            """)
    void tellsWhatAMessageAsksForAndWhetherItRefusesAFood(String text, Intent intent, boolean refuses) {
        assertThat(reader.intentOf(text)).isEqualTo(intent);
        assertThat(reader.showsRefusal(text)).isEqualTo(refuses);
    }
}
