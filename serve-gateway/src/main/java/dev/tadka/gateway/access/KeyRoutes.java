package dev.tadka.gateway.access;

import dev.tadka.contract.gateway.AskKey;
import dev.tadka.contract.gateway.IssuedKey;
import dev.tadka.contract.gateway.NewKey;
import dev.tadka.contract.http.Page;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import jakarta.validation.Valid;
import java.util.UUID;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/keys")
class KeyRoutes {
    private final AskKeys keys;

    KeyRoutes(AskKeys keys) {
        this.keys = keys;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    IssuedKey issue(@Valid @RequestBody NewKey request) {
        return keys.issue(request.name());
    }

    @GetMapping
    Page<AskKey> list(@Valid @ParameterObject Paging paging) {
        return paging.slice(keys.all());
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void revoke(@PathVariable UUID id) {
        if (!keys.revoke(id)) {
            throw Problems.notFound("There is no such key.");
        }
    }
}
