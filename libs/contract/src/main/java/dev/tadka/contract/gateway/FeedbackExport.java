package dev.tadka.contract.gateway;

import dev.tadka.contract.ids.FeedbackId;

/** The cook's feedback, as an artifact that a dataset can import. */
public record FeedbackExport(FeedbackId id, long rows, long pairs, long complaints) {}
