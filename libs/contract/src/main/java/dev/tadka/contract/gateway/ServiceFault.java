package dev.tadka.contract.gateway;

/**
 * Something in service that is damaged or does not answer.
 *
 * @param onOwnStudent whether the install's own student should have answered
 */
public record ServiceFault(String text, boolean onOwnStudent) {}
