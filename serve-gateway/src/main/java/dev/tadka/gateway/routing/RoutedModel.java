package dev.tadka.gateway.routing;

import dev.tadka.contract.ids.ModelId;
import dev.tadka.gateway.backend.ServedModel;

/**
 * The model that a request goes to.
 *
 * @param name what the caller knows the model as: an alias, or its id
 */
public record RoutedModel(String name, ServedModel model) {

    public ModelId modelId() {
        return model.modelId();
    }
}
