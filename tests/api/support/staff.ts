/** Fourteen made-up people, of whom twelve are employed on 31 March 2025. */
export const STAFF = `Employee ID,Name,Gender,Department,Start date,Leaving date,FTE,Salary,Date of birth,Ethnicity
E1001,Ann Private,F,Sales,14/02/2015,,1,24000,01/04/1995,White
E1002,Bea Private,F,Sales,01/03/2018,,0.5,13000,31/03/1995,White
E1003,Cat Private,F,Sales,01/03/2019,,1,28000,20/06/1980,Asian
E1004,Dee Private,Female,sales,16/09/2024,,1,30000,20/06/2001,White
E1005,Eve Private,F,Works,01/03/2012,,1,32000,20/06/1965,White
E1006,Fay Private,F,Works,01/03/2012,31/12/2025,1,40000,20/06/1984,Prefer not to say
E1007,Gus Private,M,Sales,01/03/2012,,1,30000,20/06/1984,White
E1008,Hal Private,M,Sales,01/03/2012,,1,32000,20/06/1984,White
E1009,Ian Private,M,Works,01/03/2012,,1,34000,20/06/1984,Asian
E1010,Jon Private,M,Works,06/01/2025,,1,38000,20/06/1984,White
E1011,Kit Private,M,Works,01/03/2012,,1,46000,20/06/1984,White
E1012,Lee Private,M,Works,01/03/2012,,1,60000,20/06/1960,White
E1013,Max Private,M,Sales,01/03/2012,15/07/2024,1,99000,20/06/1984,White
E1014,Nia Private,F,Sales,01/03/2012,13/12/2024,1,21000,20/06/1984,White`;
