package dev.tadka.gateway;

import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.PositiveOrZero;
import java.time.Duration;
import java.util.List;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * The {@code TADKA_GATEWAY_*} settings. The deadlines suit a small model on a busy CPU.
 *
 * @param maxTokens for each call to the model; a longer recipe is continued in the next
 * @param answerTimeout for all the calls of one request together
 * @param origins the sites whose pages may call {@code /v1}
 */
@Validated
@ConfigurationProperties("tadka.gateway")
public record GatewaySettings(
        @DefaultValue("0.4") @DecimalMin("0") @DecimalMax("2")
        double temperature,

        @DefaultValue("700") @Positive int maxTokens,
        @DefaultValue("40") @Positive int maxIngredients,
        @DefaultValue("30") @Positive int maxSteps,
        @DefaultValue("8") @PositiveOrZero int maxRewrites,
        @DefaultValue("20") @Positive int maxCalls,
        @DefaultValue("60s") @DurationMin(millis = 1) Duration firstTokenTimeout,
        @DefaultValue("30s") @DurationMin(millis = 1) Duration betweenTokensTimeout,
        @DefaultValue("10m") @DurationMin(millis = 1) Duration answerTimeout,
        @DefaultValue("1024") @Positive int maxConcurrentRequests,
        @DefaultValue("5000") @Positive int maxRequestsPerSecond,
        @DefaultValue("30d") @DurationMin(millis = 0) Duration auditRetention,
        @DefaultValue List<String> origins) {}
