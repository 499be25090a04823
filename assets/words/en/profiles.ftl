who-is-playing = Who is playing?

profile-new = What is your name?
profile-start = That's me
profile-protect = Add a password

# $places is a list of positions in the name, such as "2, 5".
register-undrawable =
    { $count ->
        [one] Hunch cannot draw letter { $places } of this name, and shows ? for it. Your own colour and face will show that it is you.
       *[other] Hunch cannot draw letters { $places } of this name, and shows ? for them. Your own colour and face will show that it is you.
    }
profile-password = Password
sign-in = Sign in
profile-name-or-email = Name or email
sign-in-make = Make a profile
register = Register
profile-name = Name
profile-email = Email
sign-in-guest = Play as guest
profiles-are-local = Profiles stay on this device. Nothing is sent anywhere.

take-over-no = Start afresh
take-over-yes = Yes, it was me
take-over = Were you the guest?
take-over-line = Then the guest's games, stars and streak can be yours.

profile-switch = Change player
delete-password = To delete it, type its password.
profile-delete = Delete profile
sign-out = Sign out
profile = Your profile
delete = Delete
delete-question = Delete the profile of { $name }?
delete-warning = Its statistics, scores and saved games go with it, for good.
