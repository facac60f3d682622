package dev.tadka.gateway.routing;

import dev.tadka.contract.ids.ModelId;
import dev.tadka.gateway.backend.ServedModel;

/**
 * The model that a request goes to.
 *
 * @param name what the caller knows the model as: an alias, or its id
 * @param unproven whether it is a tuned model that is in service only by an override of its gate
 */
public record RoutedModel(String name, ServedModel model, boolean unproven) {

    public RoutedModel(String name, ServedModel model) {
        this(name, model, false);
    }

    public ModelId modelId() {
        return model.modelId();
    }
}
