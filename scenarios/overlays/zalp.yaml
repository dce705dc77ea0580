# The examples in this folder are played under the club's rules.
rules: club.yaml
