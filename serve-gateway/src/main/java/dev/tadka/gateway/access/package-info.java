/** Who may ask: the cook with her cookie, a program with a key, and the operator. */
package dev.tadka.gateway.access;
