package dev.talentwire.resumes.masking;

import java.util.List;
import java.util.Optional;

/**
 * What a résumé's fields say of its candidate and their career, as plain texts.
 *
 * @param names every name that the candidate goes by
 * @param contacts the other personal fields, such as email addresses, phone numbers and links
 * @param projectLinks links that may be the candidate's or somebody else's
 * @param addresses the lines of a postal address, and its postcode
 * @param secretEmployers those that a confidential résumé must not show
 * @param organisations employers, schools and clients
 * @param trades job titles and skills
 * @param freeText all the text that will be masked
 */
public record Clues(
    List<String> names,
    List<String> referees,
    List<String> usernames,
    List<String> contacts,
    List<String> projectLinks,
    List<String> addresses,
    Optional<String> country,
    List<String> secretEmployers,
    List<String> organisations,
    List<String> trades,
    List<String> freeText) {}
