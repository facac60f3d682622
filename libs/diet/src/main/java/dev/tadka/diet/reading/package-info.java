/**
 * The one reader of requests and recipes. It finds the foods of a line and gives each a role, by named rules that are
 * data. What a role leads to is for the policies to say: tagging, grading and guarding.
 */
package dev.tadka.diet.reading;
