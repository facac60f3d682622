package dev.tadka.gateway.household;

import dev.tadka.contract.gateway.DishKind;
import dev.tadka.contract.gateway.RecipeRequest;
import dev.tadka.contract.gateway.Understood;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.diet.request.StandingRules;
import dev.tadka.platform.web.Problems;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpStatus;

/** Every reply names the parts that cannot be enforced, so that none is trusted in vain. */
record RulesAsRead(String text, List<StandingRules.Part> parts, Understood understood) {
    static RulesAsRead of(String typed, Lexicon lexicon) {
        String text = typed.strip();
        if (text.length() > RecipeRequest.LONGEST) {
            throw Problems.of(
                    HttpStatus.UNPROCESSABLE_CONTENT,
                    "Your rules have %d characters, and I can keep %d. Please shorten them."
                            .formatted(text.length(), RecipeRequest.LONGEST));
        }
        StandingRules read = new RequestReader(lexicon).readRules(text);
        return new RulesAsRead(text, read.parts(), Understood.of(DishKind.RECIPE, read.rules(), Map.of()));
    }
}
